// `lbguard check` on the files that the real CLI writes.
import { expect } from "chai";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { lbguard, POOL } from "../support/files.mjs";
import { createStack } from "./support/pulumi.mjs";
import { ROOT, scratchFolder } from "./support/run.mjs";

const PROGRAM = join(ROOT, "test", "e2e", "programs", "files.cjs");
const CHANGED = ["--config", "changed=true"];
const SLOW = "first: openstack-monitor-timeout-below-delay";
const RETRIES = "first: openstack-monitor-max-retries";
const DUPLICATE = "second: openstack-stack-duplicates";

describe("lbguard check on the CLI's own files", () => {
  const cwd = scratchFolder();
  const lines = readFileSync(PROGRAM, "utf8").split("\n");
  let stack;

  /** Also holds each finding to the line of the program that declares its resource. */
  function check({ stdout: content }) {
    writeFileSync(join(cwd, "saved.json"), content);
    const { status, stdout, stderr } = lbguard(["check", "saved.json", "--format", "json"], { cwd });
    expect(stderr).to.equal("");
    const [{ findings, ...file }] = JSON.parse(stdout).files;
    for (const { resource, location } of findings) {
      expect(resolve(cwd, location.file)).to.equal(PROGRAM);
      expect(lines[location.line - 1].slice(location.column - 1)).to.match(RegExp(`^new Monitor\\("${resource.name}"`));
    }
    return { ...file, status, found: findings.map(({ resource, policy }) => `${resource.name}: ${policy}`).sort() };
  }

  before(async () => {
    stack = await createStack({ program: PROGRAM, cwd });
  });

  it("has nothing to check in the export of a new stack", async () => {
    expect(check(await stack.pulumi("stack", "export"))).to.include({ status: 0, resources: 0 });
  });

  it("checks a first preview, without the secret and the resource that is only read", async () => {
    const file = check(await stack.preview("--json"));
    expect(file).to.deep.include({ status: 1, found: [SLOW], resources: 2, complete: true, stack: "dev" });
  });

  describe("once the stack is deployed", () => {
    before(async () => {
      const { status, output } = await stack.up();
      expect(status, output).to.equal(0);
    });

    it("checks an export, and its secrets only where they are shown", async () => {
      expect(check(await stack.pulumi("stack", "export"))).to.deep.include({ found: [SLOW], resources: 2 });
      expect(check(await stack.pulumi("stack", "export", "--show-secrets")).found).to.deep.equal([RETRIES, SLOW]);
    });

    it("sees unchanged resources only with --show-sames, and says so", async () => {
      expect(check(await stack.preview("--json"))).to.include({ status: 0, resources: 0, complete: false });
      expect(check(await stack.preview("--json", "--show-sames"))).to.deep.include({ found: [SLOW], complete: true });
    });

    it("checks a change by its new inputs, and links by id to a pool that is left out", async () => {
      expect(check(await stack.preview("--json", ...CHANGED))).to.deep.include({ found: [DUPLICATE], resources: 2 });
    });

    it("links by dependency to a pool that is replaced", async () => {
      const flags = ["--refresh", "--show-replacement-steps", "--replace", stack.urn(POOL, "servers")];
      const file = check(await stack.preview("--json", ...CHANGED, ...flags));
      expect(file).to.deep.include({ found: [DUPLICATE], resources: 3 });
    });

    it("leaves out a new resource that is not targeted", async () => {
      const flags = ["--show-sames", "--target", stack.urn(POOL, "servers")];
      const file = check(await stack.preview("--json", ...CHANGED, ...flags));
      expect(file).to.deep.include({ found: [SLOW], resources: 2, complete: false });
    });
  });
});
