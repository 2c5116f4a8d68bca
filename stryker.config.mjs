// `npm run mutation`: the core, and the rules of the five resources that the pack checks in most detail.
export default {
  mutate: [
    "src/core/**/*.ts",
    "policies/openstack/{pool,monitor}*.ts",
    "policies/scaleway/{backend*,duration}.ts",
    "policies/linode/{node,address}.ts",
    "policies/gcp/{aggregation-policy,common}.ts",
  ],
  plugins: ["@stryker-mutator/mocha-runner", "./test/mutation/wording.mjs"],
  ignorers: ["wording"],
  ignorePatterns: ["/dist", "/docs", "/examples", "/.ci"],
  buildCommand: "tsc --noCheck --declaration false",
  testRunner: "mocha",
  mochaOptions: { spec: ["test/core-*.test.mjs", "test/scaleway.test.mjs", "test/mutation/fixtures.mjs"] },
  coverageAnalysis: "perTest",
  concurrency: 2,
  timeoutMS: 20000,
  reporters: ["clear-text", "html", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { break: 90 },
};
