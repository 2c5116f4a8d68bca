description: Stops broken OpenStack, Scaleway, Linode and Google Cloud load balancers at preview.
runtime:
  name: nodejs
  options:
    # Without this, every consumer installs the dev dependencies too.
    production: true
