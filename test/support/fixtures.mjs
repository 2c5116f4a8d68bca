import * as project from "../../dist/tools/project.js";

export { ROOT } from "./root.mjs";
export const fixtureFiles = project.fixtureFiles();
export const fixtureCases = project.fixtureCases();
