import { join } from "node:path";
import { fixtureTests } from "../dist/src/index.js";
import { ROOT } from "./support/root.mjs";

describe("fixture", () => {
  for (const { title, run } of fixtureTests(join(ROOT, "fixtures"))) it(title, run);
});
