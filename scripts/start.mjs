// `npm start` checks the bundled example with mistakes, then the corrected one. `npm start -- FILE` checks FILE.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const COMMAND = fileURLToPath(new URL("../dist/src/cli/main.js", import.meta.url));

function check(args, cwd) {
  return spawnSync(process.execPath, [COMMAND, "check", ...args], { cwd, stdio: "inherit" }).status ?? 2;
}

function demonstrate() {
  console.log("A stack on four clouds, with mistakes that the providers let through at preview:\n");
  const wrong = check(["examples/yaml/mistakes"], ROOT);
  console.log("\nThe same stack, corrected:\n");
  const right = check(["examples/yaml/corrected", "--fail-on", "advisory"], ROOT);
  console.log("\nTo check a program of your own: npm start -- path/to/Pulumi.yaml");
  return wrong === 1 && right === 0 ? 0 : 2;
}

const args = process.argv.slice(2);
// npm moves to the package's folder, and keeps the user's own in INIT_CWD.
process.exitCode = args.length > 0 ? check(args, process.env.INIT_CWD) : demonstrate();
