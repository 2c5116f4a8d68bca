import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

function forbid(files, ...patterns) {
  return { files, rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

const providerSdks = {
  regex: "^@(pulumi/(openstack|linode|gcp)|pulumiverse|lbrlabs)",
  message: "Only policies know a cloud.",
};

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
  forbid(["src/**/*.ts"], providerSdks),
  forbid(["src/core/**/*.ts"], {
    regex: "^@(pulumi|pulumiverse|lbrlabs)|/(policies|crossguard|readers|reporters|cli|testing|library)(/|$)",
    message: "The core knows neither a cloud, nor Pulumi's SDK, nor a door.",
  }),
  forbid(
    ["policies/**/*.ts"],
    { regex: "/src/(?!core$)", message: "Policies import only src/core." },
    { regex: "^@", allowTypeImports: true, message: "Provider SDKs are imported for types only." },
  ),
);
