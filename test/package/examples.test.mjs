import { expect } from "chai";
import { expectFindings } from "../e2e/support/expect.mjs";
import { createStack, testProgram } from "../e2e/support/pulumi.mjs";
import { BLOCKED, installedExample, npm } from "./support.mjs";

async function expectTestsPass(folder) {
  expect((await npm(folder, "test")).stdout).to.match(/[1-9]\d* passing/);
}

describe("examples/unit-tests", () => {
  it("passes against the tarball", async () => {
    await expectTestsPass(await installedExample("unit-tests"));
  });
});

describe("examples/organization-pack", () => {
  let pack;

  before(async () => {
    pack = await installedExample("organization-pack");
  });

  it("passes its own tests against the tarball", () => expectTestsPass(pack));

  it("blocks a preview, by LBGuard's rules and by its own", async () => {
    const stack = await createStack({ program: testProgram("monitors") });
    expectFindings(await stack.preview("--policy-pack", pack, "--config", "delay=60"), [
      ...BLOCKED,
      ...BLOCKED.map(([level, , resource]) => [level, "acme-monitor-delay", resource]),
    ]);
  });
});
