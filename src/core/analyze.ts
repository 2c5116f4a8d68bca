import { policiesOf, resolve, type Policy, type PolicyConfig, type Resolved } from "./config";
import { evaluateResource, evaluateStack } from "./evaluate";
import type { ExemptedFinding, Finding, Violation } from "./finding";
import { applyEdits, editsFor } from "./fix";
import { judge } from "./judge";
import type { ResourceKind } from "./kind";
import type { Resource } from "./resource";
import { kindsOf, type Rule } from "./rule";
import { Stack } from "./stack";
import { groupBy } from "./values";

export interface AnalyzeOptions {
  readonly rules: readonly Rule[];
  readonly config?: PolicyConfig;
  /** False when the source may have left resources out. */
  readonly isComplete?: boolean;
  /** The time against which exemptions expire. */
  readonly now?: Date;
}

export interface Analysis {
  readonly findings: readonly Finding[];
  readonly exempted: readonly ExemptedFinding[];
  /** The resources as the rules saw them: with generated names, and after any fix. */
  readonly resources: readonly Resource[];
  /** How many of them are of a kind that an enabled rule checks. */
  readonly checked: number;
}

type Active = Pick<Policy, "name" | "rule" | "isFix"> & Resolved;

/** Does without the engine what the engine does with the pack: fixes, then resource rules, then stack rules. */
export function analyze(given: readonly Resource[], options: AnalyzeOptions): Analysis {
  const { rules, config = {}, isComplete, now = new Date() } = options;
  const types = [...new Set(given.map(({ type }) => type))];
  const relevant = rules.filter(({ kinds }) => types.some((type) => kinds.has(type)));
  const active = activePolicies(relevant, config);
  const fixes = active.filter(({ isFix, level }) => isFix && level === "remediate");
  const checks = active.filter(({ isFix }) => !isFix);
  const byType = groupBy(
    checks.flatMap((policy) => [...policy.rule.kinds].map(([type, kind]) => ({ type, kind, policy }))),
    ({ type, kind }) => (kind.linkedOnly ? undefined : type),
  );
  const resources = given
    .map((resource) => withGeneratedName(resource, kindsOf(rules).get(resource.type)))
    .map((resource) => fixes.reduce((current, fix) => withFix(current, fix, now), resource));

  const byUrn = new Map(resources.map((resource) => [resource.urn, resource]));
  const findings: Finding[] = [];
  const exempted: ExemptedFinding[] = [];
  const record = ({ name, level: enforcement, options }: Active, violations: readonly Violation[]): void => {
    for (const violation of violations) {
      const { message, exemptedFor } = judge(name, violation, options, now);
      const level = violation.crashed || enforcement === "advisory" ? "advisory" : "mandatory";
      const location = violation.resource && byUrn.get(violation.resource.urn)?.locate?.(violation.field);
      const finding: Finding = { policy: name, level, ...violation, message, ...(location && { location }) };
      if (exemptedFor === undefined) findings.push(finding);
      else exempted.push({ ...finding, reason: exemptedFor });
    }
  };

  for (const resource of resources) {
    for (const { policy } of byType.get(resource.type) ?? []) {
      if (policy.rule.scope === "resource") record(policy, evaluateResource(policy.rule, resource, policy.options));
    }
  }
  const stack = new Stack(resources, isComplete);
  for (const policy of checks) {
    if (policy.rule.scope === "stack") record(policy, evaluateStack(policy.rule, stack, policy.options));
  }
  return { findings, exempted, resources, checked: resources.filter(({ type }) => byType.has(type)).length };
}

function activePolicies(rules: readonly Rule[], config: PolicyConfig): Active[] {
  return policiesOf(rules)
    .map((policy) => ({ ...policy, ...resolve(policy, config) }))
    .filter(({ level }) => level !== "disabled");
}

function withGeneratedName(resource: Resource, kind: ResourceKind | undefined): Resource {
  const { autoNamed, inputs, name } = resource;
  if (!autoNamed || !kind?.generateName || (inputs.name ?? undefined) !== undefined) return resource;
  return { ...resource, inputs: { ...inputs, name: kind.generateName(name) } };
}

function withFix(resource: Resource, { rule, options }: Active, now: Date): Resource {
  const fixed = (inputs: Resource["inputs"]): Resource["inputs"] => {
    const edits = editsFor(rule, { ...resource, inputs }, options, now);
    if (edits.length === 0) return inputs;
    const copy = structuredClone(inputs);
    applyEdits(copy, edits);
    return copy;
  };
  return { ...resource, inputs: fixed(resource.inputs), outputs: fixed(resource.outputs) };
}
