import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, which is also a policy pack once it is built. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "lbguard-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that lasts until this process ends. */
export function scratchFolder() {
  return mkdtempSync(join(scratch, "test-"));
}

/** Runs a command to its end. A failure is a result; only a command that cannot start is an error. */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { maxBuffer: Infinity, ...options }, (error, stdout, stderr) => {
      if (typeof error?.code === "string") reject(error);
      else resolve({ status: child.exitCode, stdout, stderr, output: stdout + stderr });
    });
    child.stdin.end();
  });
}

/** The result of a command that has to work. */
export async function succeeded(running) {
  const result = await running;
  if (result.status !== 0) throw new Error(`The command exited with ${result.status}:\n${result.output}`);
  return result;
}
