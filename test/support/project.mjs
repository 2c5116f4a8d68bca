import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { ROOT } from "./root.mjs";

const scratch = mkdtempSync(join(tmpdir(), "lbguard-project-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
symlinkSync(join(ROOT, "node_modules"), join(scratch, "node_modules"), "junction");

/** A user's folder with these files, in which this checkout and its dependencies are installed. */
export function project(files = {}, example) {
  const folder = mkdtempSync(join(scratch, "project-"));
  const path = (name) => join(folder, name);
  const filter = (file) => basename(file) !== "node_modules";
  if (example) cpSync(join(ROOT, "examples", example), folder, { recursive: true, filter });
  mkdirSync(path("node_modules"));
  symlinkSync(ROOT, path("node_modules/pulumi-lbguard"), "junction");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === "string" ? content : JSON.stringify(content));
  }
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  return {
    path,
    node,
    lbguard: (...args) => node(join(ROOT, "dist/src/cli/main.js"), ...args),
    mocha: (...args) => node(join(ROOT, "node_modules/mocha/bin/mocha.js"), "--timeout", "60000", ...args),
  };
}
