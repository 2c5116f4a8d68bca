const { join } = require("node:path");
const { fixtureTests } = require("pulumi-lbguard");
const { rules } = require("../rules");

describe("Acme's rules", () => {
  for (const { title, run } of fixtureTests(join(__dirname, "..", "fixtures"), rules)) it(title, run);
});
