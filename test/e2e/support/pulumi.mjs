// Drives the real Pulumi CLI, offline, in a scratch folder:
//
//   const stack = await createStack({ program: example("gcp") });
//   const { status, output, violations } = await stack.preview("--policy-pack", ROOT);
//   const { stdout } = await stack.preview("--json");
//   await stack.up();
//   const exported = await stack.pulumi("stack", "export");
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { installPlugins } from "./plugins.mjs";
import { ROOT, run, scratchFolder, succeeded, USER_ENV, writeFiles } from "./run.mjs";

const HOST = fileURLToPath(new URL("host.mjs", import.meta.url));

const NO_CLI = `These tests need the Pulumi CLI on PATH, and there is none.
Install it from https://www.pulumi.com/docs/install/, or from conda-forge:
  micromamba create -y -p .ci/tools -c conda-forge pulumi-core && export PATH="$PWD/.ci/tools/bin:$PATH"`;

/** The program of `examples/<cloud>`. */
export function example(cloud) {
  return join(ROOT, "examples", cloud, "index.ts");
}

/** A program of `test/e2e/programs`. */
export function testProgram(name) {
  return join(ROOT, "test", "e2e", "programs", `${name}.mjs`);
}

/** A file that holds this policy config. */
export function configFile(config) {
  return join(writeFiles({ "config.json": JSON.stringify(config) }), "config.json");
}

/** An environment in which the CLI has a home of its own and reaches nothing but `backend`, by default a folder. */
export function offlineEnv(backend) {
  const home = scratchFolder();
  return {
    ...USER_ENV,
    ...installPlugins(home),
    PULUMI_HOME: home,
    PULUMI_BACKEND_URL: backend ?? pathToFileURL(scratchFolder()).href,
    PULUMI_ACCESS_TOKEN: "stand-in",
    PULUMI_CONFIG_PASSPHRASE: "stand-in",
    PULUMI_SKIP_UPDATE_CHECK: "true",
    PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
    PULUMI_DISABLE_REGISTRY_RESOLVE: "true",
    PULUMI_IGNORE_AMBIENT_PLUGINS: "true",
  };
}

export function pulumi(args, options) {
  return run("pulumi", [...args, "--non-interactive", "--color", "never"], options).catch((error) => {
    throw error.code === "ENOENT" ? new Error(NO_CLI) : error;
  });
}

/**
 * A new, empty stack. `program` is a TypeScript or JavaScript file that declares resources when it is loaded.
 * `preview` and `up` take the CLI's own flags, and add the `violations` and `remediations` that the engine recorded.
 */
export async function createStack({
  program,
  name = "dev",
  project = "shop",
  cwd = scratchFolder(),
  env = offlineEnv(),
}) {
  writeFileSync(join(cwd, "Pulumi.yaml"), `name: ${project}\nruntime: nodejs\n`);
  const command = (...args) => succeeded(pulumi(args, { cwd, env }));
  await command("stack", "init", name, "--secrets-provider", "passphrase");

  async function deploy(...args) {
    const log = join(cwd, "events.jsonl");
    rmSync(log, { force: true });
    const host = spawn(process.execPath, [HOST, program], {
      cwd: dirname(program),
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    try {
      const [port] = await once(host.stdout, "data");
      const inline = ["--client", `127.0.0.1:${Number(port)}`, "--exec-kind", "auto.inline", "--event-log", log];
      // The CLI has --event-log only among its debug commands.
      const result = await pulumi([...args, ...inline], { cwd, env: { ...env, PULUMI_DEBUG_COMMANDS: "true" } });
      return { ...result, ...policyEventsIn(log) };
    } finally {
      host.kill();
    }
  }

  return {
    pulumi: command,
    preview: (...flags) => deploy("preview", ...flags),
    up: (...flags) => deploy("up", "--yes", "--skip-preview", ...flags),
    urn: (type, resource) => `urn:pulumi:${name}::${project}::${type}::${resource}`,
  };
}

function policyEventsIn(log) {
  // A run that stops on its config writes no log.
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n") : [];
  const events = lines.filter(Boolean).map((line) => JSON.parse(line));
  const all = (kind) =>
    events
      .flatMap((event) => event[kind] ?? [])
      .map(({ policyName, resourceUrn = "", enforcementLevel, message }) => ({
        policy: policyName,
        resource: resourceUrn.split("::").at(-1),
        level: enforcementLevel,
        message,
      }));
  return { violations: all("policyEvent"), remediations: all("policyRemediationEvent") };
}
