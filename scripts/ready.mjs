// Makes a checkout ready to run: installs the dependencies if the lock file is newer than they are, then builds.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

function npm(...args) {
  // Output goes to standard error, so that a command's own output can be piped.
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(2);
}

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// A provider SDK's install script would download its plugin.
if (changed("node_modules/.package-lock.json") < changed("package-lock.json"))
  npm("ci", "--ignore-scripts", "--include=dev");
npm("run", "--silent", "build");
