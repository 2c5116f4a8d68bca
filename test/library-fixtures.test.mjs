import { expect } from "chai";
import { fixtureTests, range, respell } from "../dist/src/index.js";
import { project } from "./support/project.mjs";
import { ROOT } from "./support/root.mjs";
import { rule, thing } from "./support/rules.mjs";

const rules = [
  rule(range("size", 1, 5), { fix: respell({ mode: ["ON"] }) }),
  rule(range("other", 1, 5), { name: "other-rule" }),
];
const base = { policy: "test-rule", level: "mandatory", resources: { one: { type: thing.types[0] } } };
const large = { name: "large", set: { "one.size": 6 }, field: "one.size" };

function runAll(changes) {
  const tests = fixtureTests(project({ "deep/one.yml": { ...base, ...changes } }).path("deep"), rules);
  for (const { run } of tests) run();
  return tests.map(({ title }) => title);
}

describe("the fixture tester", () => {
  it("gives a test for the stack and for each case", () => {
    const valid = [{ name: "tolerated", set: { "one.other": 9 }, also: "other-rule" }];
    const invalid = [{ ...large, set: { "one.size": 6, "one.mode": "on" }, fixed: { "one.mode": "ON" } }];
    expect(runAll({ valid, invalid, "x-anchors": [] })).to.deep.equal([
      "test-rule, valid: the fixture's own stack",
      "test-rule, valid: tolerated",
      "test-rule, invalid: large",
    ]);
  });

  it("takes one file, and the catalogue by default", () => {
    const [first] = fixtureTests(`${ROOT}/fixtures/openstack/openstack-stack-duplicates.yaml`);
    expect(first.title).to.include("openstack-stack-duplicates");
    first.run();
  });

  it("refuses a folder with no fixture", () => {
    expect(() => fixtureTests(project({ "empty/notes.md": "" }).path("empty"))).to.throw("has no fixture");
  });

  for (const [message, changes] of [
    ['one.yml: unknown key "invalids". Did you mean "invalid"?', { invalids: [] }],
    ['one.yml: invalid[0]: unknown key "say". Did you mean "says"?', { invalid: [{ ...large, say: "x" }] }],
    ['one.yml: valid[0]: unknown key "field"', { valid: [large] }],
    ['resources.one: unknown key "propertys"', { resources: { one: { type: "a:b:C", propertys: {} } } }],
    ["one.yml: level is required", { level: undefined }],
    ['valid[0].stage: must be "preview" or "deployed"', { valid: [{ name: "a", stage: "deploy" }] }],
    ['one.yml: two cases are named "large"', { invalid: [large, large] }],
    ['case "a": the fixture has no resource "two"', { valid: [{ name: "a", set: { "two.size": 1 } }] }],
    ['case "a": "size" is not a resource', { valid: [{ name: "a", set: { size: 1 } }] }],
    ["one.size.x is inside a value", { valid: [{ name: "a", set: { "one.size": 1, "one.size.x": 1 } }] }],
    ["There is no policy named missing", { policy: "missing" }],
    ["is mandatory, not advisory", { level: "advisory" }],
    ["An invalid case names its field", { invalid: [{ name: "a" }] }],
    ["Expected one.size at stage preview, but got nothing", { invalid: [{ ...large, set: {} }] }],
    ["(other-rule)", { valid: [{ name: "a", set: { "one.other": 9 } }] }],
    ['Expected a message with "tiny"', { invalid: [{ ...large, says: "tiny" }] }],
    ["ON", { invalid: [{ ...large, set: { "one.size": 6, "one.mode": "on" } }] }],
  ]) {
    it(`fails with: ${message}`, () => expect(() => runAll(changes)).to.throw(message));
  }
});
