// While npm packs, package.json lists only what the pack needs to run: `manifest.mjs trim`, then `manifest.mjs restore`.
// Before 3.252 the Pulumi CLI ignores `production` in PulumiPolicy.yaml, and installs a published pack's dev
// dependencies on every machine that runs a preview.
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const MANIFEST = "package.json";
const SAVED = "dist/package.json.saved";

if (process.argv[2] === "trim") {
  copyFileSync(MANIFEST, SAVED);
  const manifest = JSON.parse(readFileSync(MANIFEST, "utf8"));
  writeFileSync(MANIFEST, JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2));
} else {
  renameSync(SAVED, MANIFEST);
}
