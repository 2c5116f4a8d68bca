import { join } from "node:path";
import { yamlFilesIn } from "../src/readers/files";
import { readFixture, type FixtureCase } from "../src/testing/fixture";

/** This file runs from dist/tools. */
export const ROOT = join(__dirname, "..", "..");

export function fixtureFiles(): string[] {
  return yamlFilesIn(join(ROOT, "fixtures"));
}

export function fixtureCases(): FixtureCase[] {
  return fixtureFiles().flatMap((file) => readFixture(file));
}
