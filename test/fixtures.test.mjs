import { catalogue } from "../dist/policies/index.js";
import { groupBy } from "../dist/src/core/values.js";
import { verifyCase } from "../dist/src/testing/verify.js";
import { fixtureCases } from "./support/fixtures.mjs";

for (const [policy, cases] of groupBy(fixtureCases, (testCase) => testCase.policy)) {
  describe(`fixture ${policy}`, () => {
    for (const testCase of cases) {
      it(`${testCase.isValid ? "valid" : "invalid"}: ${testCase.name}`, () => verifyCase(testCase, catalogue));
    }
  });
}
