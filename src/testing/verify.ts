import assert from "node:assert/strict";
import { analyze } from "../core/analyze";
import type { PolicyConfig } from "../core/config";
import type { Finding } from "../core/finding";
import type { Resource } from "../core/resource";
import { kindsOf, type Rule } from "../core/rule";
import { resourcesOfProgram } from "../readers/program";
import type { Declarations, FixtureCase } from "./fixture";
import { resourcesAt } from "./stages";

/** The config under which a case runs: a policy that is off by default is turned on. */
export function configOf({ policy, level, options }: FixtureCase): PolicyConfig {
  return { [policy]: { ...options, enforcementLevel: level === "disabled" ? "advisory" : level } };
}

/** Throws unless the rules treat a case as it says, at each stage and under each alias of its types. */
export function verifyCase(testCase: FixtureCase, rules: readonly Rule[]): void {
  const rule = rules.find(({ name }) => name === testCase.policy);
  assert.ok(rule, `There is no policy named ${testCase.policy}.`);
  assert.equal(rule.level, testCase.level, `The level of ${rule.name} is ${rule.level}, not ${testCase.level}.`);
  assert.equal(
    testCase.fields.length === 0,
    testCase.isValid,
    "An invalid case names its field; a valid one has none.",
  );
  for (const variant of withAliases(testCase, rules)) {
    for (const stage of variant.stages) {
      const { findings } = analyze(resourcesAt(stage, variant, rules), { rules, config: configOf(variant) });
      verifyFindings(variant, findings, stage);
    }
    if (rule.scope === "resource" && rule.fix) verifyFix(variant, rule);
  }
}

function verifyFindings(
  { policy, isValid, also, fields, says }: FixtureCase,
  all: readonly Finding[],
  stage: string,
): void {
  const findings = all.filter(
    (finding) => finding.crashed === true || finding.policy === policy || (isValid && !also.includes(finding.policy)),
  );
  const reported = new Set(findings.map(({ resource, field }) => `${resource?.name}.${field}`));
  const shown = findings.map((finding) => `\n  ${finding.resource?.name}: ${finding.message} (${finding.policy})`);
  const context = `at stage ${stage}, but got${shown.join("") || " nothing"}`;
  assert.deepEqual(
    [...reported].sort(),
    [...fields].sort(),
    `Expected ${fields.join(", ") || "no finding"} ${context}`,
  );
  for (const text of says) {
    assert.ok(
      findings.some(({ message }) => message.includes(text)),
      `Expected a message with "${text}" ${context}`,
    );
  }
}

function verifyFix(testCase: FixtureCase, rule: Rule): void {
  const inputsOf = (resources: readonly Resource[]): unknown[] => resources.map(({ inputs }) => inputs);
  const read = (resources: Declarations): Resource[] =>
    resourcesOfProgram({ resources }).map((resource) => ({ ...resource, autoNamed: false }));
  const fix = (resources: readonly Resource[]): readonly Resource[] =>
    analyze(resources, { rules: [rule], config: { [`${rule.name}-fix`]: "remediate" } }).resources;
  const once = fix(read(testCase.resources));
  assert.deepEqual(inputsOf(once), inputsOf(read(testCase.afterFix)));
  assert.deepEqual(inputsOf(fix(once)), inputsOf(once), "The fix changes its own result.");
}

/** The case as written, and once more with each resource under the next token of its kind, if any has one. */
export function withAliases(testCase: FixtureCase, rules: readonly Rule[]): FixtureCase[] {
  const kinds = kindsOf(rules);
  const aliasOf = (type: string): string => {
    const types = kinds.get(type)?.types ?? [type];
    return types[(types.indexOf(type) + 1) % types.length] ?? type;
  };
  if (Object.values(testCase.resources).every(({ type }) => aliasOf(type) === type)) return [testCase];
  const rename = (resources: Declarations): Declarations =>
    Object.fromEntries(Object.entries(resources).map(([name, rest]) => [name, { ...rest, type: aliasOf(rest.type) }]));
  const { resources, withOutputs, afterFix } = testCase;
  const renamed = { resources: rename(resources), withOutputs: rename(withOutputs), afterFix: rename(afterFix) };
  return [testCase, { ...testCase, ...renamed }];
}
