import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readFixture, type FixtureCase } from "../src/testing/fixture";

/** This file runs from dist/tools. */
export const ROOT = join(__dirname, "..", "..");

export function fixtureFiles(): string[] {
  return readdirSync(join(ROOT, "fixtures"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => join(ROOT, "fixtures", file));
}

export function fixtureCases(): FixtureCase[] {
  return fixtureFiles().flatMap((file) => readFixture(file));
}
