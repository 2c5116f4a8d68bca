description: LBGuard's OpenStack and Linode rules, and Acme's own.
runtime:
  name: nodejs
  options:
    production: true
