import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { ROOT } from "../support/root.mjs";
import { SCRATCH, compare, usageOfNode } from "./measure.mjs";
import { exportOf, programOf } from "./stacks.mjs";

const lbguard =
  (...args) =>
  () =>
    usageOfNode(join(ROOT, "dist/src/cli/main.js"), ...args);

function saved(name, text) {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

export async function command() {
  const bare = () => usageOfNode("-e", "0");
  const exported = (size) => saved(`export-${size}.json`, JSON.stringify(exportOf(size), null, 4));
  const program = (size) => saved(`program-${size}.yaml`, stringify(programOf(size), { aliasDuplicateObjects: false }));
  await compare("`lbguard check` on 20 resources / `node -e 0`", 15, lbguard("check", exported(20)), bare);
  await compare("Importing the library / `node -e 0`", 15, () => usageOfNode(join(ROOT, "dist/src/index.js")), bare);

  const file = exported(10000);
  const parse = () => usageOfNode("-e", 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', file);
  await compare("`lbguard check` / parsing the same export, 10000 resources", 5, lbguard("check", file), parse);
  for (const [title, write] of [
    ["export", exported],
    ["YAML program", program],
  ]) {
    const [large, small] = [50000, 5000].map((size) => lbguard("check", write(size)));
    await compare(`\`lbguard check\`, ${title} of 50000 / 5000 resources`, 3, large, small);
  }
}
