import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readFixture } from "../../dist/src/testing/fixture.js";
import { ROOT } from "./root.mjs";

export { ROOT };

export const fixtureFiles = readdirSync(join(ROOT, "fixtures"), { recursive: true })
  .filter((file) => file.endsWith(".yaml"))
  .sort()
  .map((file) => join(ROOT, "fixtures", file));

export const fixtureCases = fixtureFiles.flatMap((file) => readFixture(file));
