// The fixtures of the mutated rules alone: most mutants need a new process, which would otherwise read them all.
import { basename } from "node:path";
import { fixtureTests } from "../../dist/src/index.js";
import { fixtureFiles } from "../../dist/tools/project.js";

const MUTATED = /^(openstack-(pool|monitor)|scaleway-backend|linode-node|gcp-(aggregation-policy|resource))-/;

for (const file of fixtureFiles().filter((path) => MUTATED.test(basename(path)))) {
  for (const { title, run } of fixtureTests(file)) it(title, run);
}
