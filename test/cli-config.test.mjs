import { expect } from "chai";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { buildConfig } from "../dist/src/index.js";
import { SLOW } from "./support/monitors.mjs";
import { project } from "./support/project.mjs";

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const entry = (resource, expires) => ({ policy: SLOW, resource, reason: "Old", expires });

describe("lbguard config", () => {
  it("prints the default preset", () => {
    const { status, stdout, stderr } = project().lbguard("config");
    expect([status, stderr]).to.deep.equal([0, ""]);
    expect(JSON.parse(stdout)).to.deep.equal(buildConfig());
  });

  it("writes the layers to a file, and names what has expired or will within 30 days", () => {
    const { lbguard, path } = project({
      "list.json": [entry("later", inDays(32)), entry("soon\n", inDays(30)), entry("never")],
      "levels.json": { [SLOW]: { exemptions: [{ resource: "gone", reason: "Old", expires: "2020-01-01" }] }, all: {} },
    });
    const flags = ["--preset", "audit", "--config", "levels.json", "--exemptions", "list.json", "--output", "out.json"];
    const { status, stdout, stderr } = lbguard("config", ...flags);
    expect([status, stdout]).to.deep.equal([0, ""]);
    expect(stderr.trim().split("\n")).to.deep.equal([
      `Expired 2020-01-01: ${SLOW} on gone (Old)`,
      `Expires ${inDays(30)}: ${SLOW} on soon\\u000a (Old)`,
    ]);
    const { enforcementLevel, exemptions } = JSON.parse(readFileSync(path("out.json"), "utf8"))[SLOW];
    expect(enforcementLevel).to.equal("advisory");
    expect(exemptions.map(({ resource }) => resource)).to.deep.equal(["gone", "later", "soon\n", "never"]);
  });

  it("writes nothing for a policy that matches nothing", () => {
    const { lbguard, path } = project({ "list.json": [{ ...entry("web"), policy: `${SLOW}s` }] });
    const { status, stderr } = lbguard("config", "-e", "list.json", "-o", "out.json");
    expect(status).to.equal(2);
    expect(stderr).to.include(`Did you mean "${SLOW}"?`);
    expect(existsSync(path("out.json"))).to.equal(false);
  });

  for (const [output, message] of [
    ["./list.json", "is one of the inputs"],
    ["missing/out.json", "cannot be written: no such file or directory"],
    ["node_modules", "cannot be written: it is not a regular file"],
  ]) {
    it(`refuses the output ${output}`, () => {
      const { lbguard, path } = project({ "list.json": [] });
      const { status, stderr } = lbguard("config", "-e", "list.json", "-o", output);
      expect(status).to.equal(2);
      expect(stderr).to.include(`${output}: ${message}`);
      expect(readFileSync(path("list.json"), "utf8")).to.equal("[]");
      expect(readdirSync(path("."))).to.have.members(["list.json", "node_modules"]);
    });
  }
});
