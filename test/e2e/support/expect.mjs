import { expect } from "chai";

/** Asserts a run's whole set of findings, each as `[level, policy, resource]`, and that only a mandatory one fails it. */
export function expectFindings({ status, output, violations }, expected) {
  const found = violations.map(({ level, policy, resource }) => [level, policy, resource]);
  expect(found, output).to.have.deep.members(expected);
  const isBlocked = expected.some(([level]) => level === "mandatory");
  expect(status !== 0, output).to.equal(isBlocked);
  // A pack that did not load finds nothing, too.
  expect(output).to.match(/Policies:\n.*@v\d/);
}
