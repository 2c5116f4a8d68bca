import { readdirSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "../../policies";
import type { Rule } from "../core/rule";
import { InputError } from "../readers/error";
import { isFolder } from "../readers/project";
import { readFixture } from "../testing/fixture";
import { verifyCase } from "../testing/verify";
import { requireValidRules } from "./rules";

export interface FixtureTest {
  readonly title: string;
  /** Throws unless the rules treat the case as it says. */
  readonly run: () => void;
}

/** A test for each case of a fixture file, or of every fixture in and below a folder. */
export function fixtureTests(path: string, rules: readonly Rule[] = catalogue): FixtureTest[] {
  requireValidRules(rules);
  const files = isFolder(path) ? fixturesIn(path) : [path];
  return files.flatMap(readFixture).map((testCase) => ({
    title: `${testCase.policy}, ${testCase.isValid ? "valid" : "invalid"}: ${testCase.name}`,
    run: () => {
      verifyCase(testCase, rules);
    },
  }));
}

function fixturesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.ya?ml$/i.test(name));
  if (names.length === 0) throw new InputError(folder, "has no fixture: no .yaml or .yml file.");
  return names.sort().map((name) => join(folder, name));
}
