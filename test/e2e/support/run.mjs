import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, which is also a policy pack once it is built. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The caller's environment without its Pulumi settings, and with an npm that asks the registry only for packages. */
export const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PULUMI_"))),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
};

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "lbguard-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that lasts until this process ends. */
export function scratchFolder() {
  return mkdtempSync(join(scratch, "test-"));
}

/** Writes files, given as `{name: text}`, into a folder, and returns the folder. */
export function writeFiles(files, folder = scratchFolder()) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Runs a command to its end. A failure is a result; only a command that cannot start is an error. */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    const child = execFile(
      command,
      args,
      { maxBuffer: Infinity, env: USER_ENV, ...options },
      (error, stdout, stderr) => {
        if (typeof error?.code === "string") reject(error);
        else resolve({ status: child.exitCode, stdout, stderr, output: stdout + stderr });
      },
    );
    child.stdin.end();
  });
}

/** The result of a command that has to work. */
export async function succeeded(running) {
  const result = await running;
  if (result.status !== 0) throw new Error(`The command exited with ${result.status}:\n${result.output}`);
  return result;
}
