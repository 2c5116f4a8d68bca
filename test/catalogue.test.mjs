import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "chai";
import { catalogue } from "../dist/policies/index.js";
import { policiesOf } from "../dist/src/core/config.js";
import { groupBy, repeats } from "../dist/src/core/values.js";
import { fixtureCases, fixtureFiles } from "./support/fixtures.mjs";

const policies = policiesOf(catalogue);
const casesOf = groupBy(fixtureCases, ({ policy }) => policy);

const unknownsIn = ({ resources }) => JSON.stringify(resources).match(/"[^"]*":\[?"[^"]*\$\{[^"]*"|"\$\{[^"]*"/g) ?? [];

/** Names the rules that fail a test, so that one run shows them all. */
function everyRule(title, passes) {
  it(title, () => {
    const failing = catalogue.filter((rule) => !passes(rule, casesOf.get(rule.name) ?? []));
    expect(failing.map(({ name }) => name)).to.eql([]);
  });
}

describe("the catalogue", () => {
  it("keeps every pinned name at its pinned level", () => {
    const pinned = JSON.parse(readFileSync(new URL("pinned-policies.json", import.meta.url), "utf8"));
    const levels = Object.fromEntries(policies.map(({ name, level }) => [name, level]));
    expect(levels, "`npm run docs` pins a new policy; a released name never goes away").to.eql(pinned);
  });

  it("has only names that Pulumi Cloud takes, each once", () => {
    const names = policies.map(({ name }) => name);
    expect(names.filter((name) => !/^[a-z0-9-]{1,100}$/.test(name))).to.eql([]);
    expect(repeats(names, (name) => name)).to.eql([]);
  });

  it("gives each type token one kind", () => {
    const kinds = new Set(catalogue.flatMap((rule) => [...rule.kinds.values()]));
    expect(
      repeats(
        [...kinds].flatMap(({ types }) => types),
        (type) => type,
      ),
    ).to.eql([]);
  });

  it("has one fixture file for each rule, under the rule's name", () => {
    expect(fixtureFiles.map((file) => basename(file, ".yaml"))).to.have.members(catalogue.map(({ name }) => name));
  });

  describe("every rule", () => {
    everyRule("is named after its provider", ({ name, provider }) => name.startsWith(`${provider}-`));
    everyRule("says what it checks and why, in sentences", ({ description, why }) =>
      [description, why].every((text) => /\.$/.test(text)),
    );
    everyRule("says who enforces it", ({ enforcedBy }) => enforcedBy.length > 0);
    everyRule(
      "links its evidence",
      ({ evidence }) => evidence.length > 0 && evidence.every((link) => /^https:\/\/\S+$/.test(link)),
    );
    everyRule("has an invalid case", (_rule, cases) => cases.some(({ isValid }) => !isValid));
    everyRule("has a valid case with an unknown value that its fixture's own stack lacks", (_rule, [own, ...cases]) =>
      cases.some((each) => each.isValid && unknownsIn(each).some((unknown) => !unknownsIn(own).includes(unknown))),
    );
  });
});
