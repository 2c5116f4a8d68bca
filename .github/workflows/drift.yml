name: Drift

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest-sdks:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Apart from the project's own, so that a removed field is reported and does not merely break the build.
      - name: Install the newest provider SDKs
        run: >-
          npm install --ignore-scripts --prefix "$RUNNER_TEMP/newest"
          @pulumi/openstack@latest @lbrlabs/pulumi-scaleway@latest @pulumiverse/scaleway@latest
          @pulumi/linode@latest @pulumi/gcp@latest
      - run: npm run drift -- --modules "$RUNNER_TEMP/newest/node_modules"
