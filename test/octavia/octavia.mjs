// Debian's Octavia API, in a child process.
import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

const PYTHON = "/usr/bin/python3";
const PACKAGES = "python3-octavia python3-oslotest python3-webtest";

/** The installed release of Octavia. Throws, with what to install, if the API cannot run. */
export function installedVersion() {
  const probe = "import importlib.metadata, oslotest, webtest; print(importlib.metadata.version('octavia'))";
  const { status, stdout } = spawnSync(PYTHON, ["-c", probe], { encoding: "utf8" });
  if (status === 0) return stdout.trim();
  throw new Error(
    `This test runs the Octavia API under ${PYTHON}. On Debian 12, install it with:\n` +
      `  sudo apt-get install --no-install-recommends ${PACKAGES}`,
  );
}

function start() {
  const child = spawn(PYTHON, ["-W", "ignore", join(import.meta.dirname, "api")], {
    stdio: ["pipe", "pipe", "inherit"],
    // No debugger, proxy or cloud setting reaches the API.
    env: {},
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await lines.next();
    if (done) throw new Error("The Octavia process ended; its reason is printed above.");
    return JSON.parse(value);
  };
  const emptyCloud = () => {
    let state = 0;
    return async (method, path, body) => {
      const answer = await ask({ state, method, path, body });
      state = answer.state;
      return answer;
    };
  };
  return { emptyCloud, stop: () => child.stdin.end() };
}

/** Maps each item through `work(item, send)` on two API processes. Each item starts with an empty cloud. */
export async function mapWithOctavia(items, work) {
  const results = [];
  const queue = items.entries();
  const drain = async (api) => {
    try {
      for (const [index, item] of queue) results[index] = await work(item, api.emptyCloud());
    } finally {
      api.stop();
    }
  };
  await Promise.all([start(), start()].map(drain));
  return results;
}
