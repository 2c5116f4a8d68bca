import { cpSync, existsSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, scratchFolder, succeeded } from "./run.mjs";

/** What a clone would hold if everything here were committed: nothing built, nothing installed. */
export async function copyOfCheckout() {
  const folder = scratchFolder();
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const { stdout } = await succeeded(run("git", args, { cwd: ROOT }));
  for (const file of stdout.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

/** The same, with this checkout's dependencies in place of a new install. */
export async function installedCheckout() {
  const folder = await copyOfCheckout();
  // A lock file newer than the dependencies would have them installed again.
  utimesSync(join(folder, "package-lock.json"), 0, 0);
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return folder;
}
