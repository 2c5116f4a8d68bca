import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

function forbid(files, ...patterns) {
  return { files, rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

/** The folders of src/ that each may import. */
const LAYERS = {
  core: [],
  crossguard: ["core"],
  readers: ["core"],
  reporters: ["core", "readers"],
  config: ["core", "readers"],
  testing: ["core", "readers", "config"],
  cli: ["core", "readers", "reporters", "config"],
  library: ["core", "readers", "reporters", "config", "testing", "crossguard"],
};

function layer([name, allowed]) {
  const others = Object.keys(LAYERS).filter((other) => other !== name && !allowed.includes(other));
  const patterns = [
    // A bare `../config` is the core's own file.
    { regex: `^(\\.\\./)+(?!config$)(${others.join("|")})(/|$)`, message: "Imports point one way: see LAYERS." },
    { regex: "^@(pulumi/(openstack|linode|gcp)|pulumiverse|lbrlabs)", message: "Only policies know a cloud." },
    name === "core" && { regex: "/policies(/|$)", message: "The core does not know the catalogue." },
    name !== "crossguard" && {
      regex: "^@pulumi/",
      allowTypeImports: name === "library",
      message: "Only the pack loads Pulumi's SDK at its start.",
    },
  ];
  return forbid([`src/${name}/**/*.ts`], ...patterns.filter(Boolean));
}

export default defineConfig(
  { ignores: ["**/dist", "coverage", "reports", ".stryker-tmp", ".ci/tools"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["**/test/**"], languageOptions: { globals: globals.mocha } },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true, allowNullish: true }],
    },
  },
  // Imports point one way: policies to core, the doors to core and the catalogue, core to neither.
  Object.entries(LAYERS).map(layer),
  forbid(
    ["policies/**/*.ts"],
    { regex: "/src/(?!core$)", message: "Policies import only src/core." },
    { regex: "^@", allowTypeImports: true, message: "Provider SDKs are imported for types only." },
  ),
);
