// Why LBGuard offers no fix for an enum that the provider checks itself.
import { expect } from "chai";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createStack, testProgram } from "./support/pulumi.mjs";
import { ROOT, writeFiles } from "./support/run.mjs";

const RESPELLING_PACK = {
  "PulumiPolicy.yaml": "runtime: nodejs\n",
  "package.json": JSON.stringify({ name: "respell", version: "1.0.0" }),
  "index.js": `
    const { PolicyPack } = require("@pulumi/policy");
    const remediateResource = ({ name, props }) =>
      name === "api" ? Object.assign(props, { onMarkedDownAction: "shutdown_sessions" }) : undefined;
    new PolicyPack("respell", {
      policies: [{ name: "respell", description: "Respells.", enforcementLevel: "remediate", remediateResource }],
    });`,
};

describe("the engine", () => {
  it("does not let a remediation rescue a resource that the provider refused", async () => {
    const pack = writeFiles(RESPELLING_PACK);
    symlinkSync(join(ROOT, "node_modules"), join(pack, "node_modules"));
    const stack = await createStack({ program: testProgram("backend") });
    const previewWith = (onMarkedDownAction) =>
      stack.preview("--policy-pack", pack, "--config", `inputs=${JSON.stringify({ onMarkedDownAction })}`);

    const accepted = await previewWith("none");
    expect(accepted.status, accepted.output).to.equal(0);
    expect(accepted.remediations).to.have.length(1);

    const refused = await previewWith("shutdownSessions");
    expect(refused.remediations).to.have.length(1);
    expect(refused.status).not.to.equal(0);
    expect(refused.output).to.include("expected onMarkedDownAction to be one of");
  });
});
