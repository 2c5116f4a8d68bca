import type { Violation } from "./finding";
import type { Resource, ResourceIdentity } from "./resource";
import type { Report, ResourceRule, Rule, StackRule } from "./rule";
import type { Stack } from "./stack";
import { Subject } from "./subject";
import type { Properties } from "./values";

export type ResourceInputs = ResourceIdentity & Pick<Resource, "inputs">;

export function evaluateResource(rule: ResourceRule, resource: ResourceInputs, options: Properties): Violation[] {
  const kind = rule.kinds.get(resource.type);
  if (!kind) return [];
  const subject = new Subject(resource.inputs, resource, kind);
  const context = { kind, options: declaredOptions(rule, options) };
  return collect(rule, rule.checks, resource, (check, report) => {
    check(subject, report, context);
  });
}

export function evaluateStack(rule: StackRule, stack: Stack, options: Properties): Violation[] {
  const context = { options: declaredOptions(rule, options) };
  return collect(rule, rule.checks, undefined, (check, report) => {
    check(stack, report, context);
  });
}

/** A rule that declares no option sees none, so it finds the same with or without its config. */
function declaredOptions(rule: Rule, options: Properties): Properties {
  return rule.options ? Object.fromEntries(Object.keys(rule.options).map((name) => [name, options[name]])) : {};
}

/** Runs each check by itself, so that one that crashes hides nothing from the others. */
function collect<C>(
  rule: Rule,
  checks: readonly C[],
  resource: ResourceIdentity | undefined,
  run: (check: C, report: Report) => void,
): Violation[] {
  const violations = new Map<string, Violation>();
  const add = (violation: Violation): void => {
    violations.set(JSON.stringify([violation.resource?.urn, violation.message]), violation);
  };
  const report: Report = (field, text) => {
    const { path, root } = field;
    if (!(root instanceof Subject)) throw new TypeError("A rule reports a field of the resource that it was given.");
    add({ resource: identityOf(root.identity), field: path, message: `${path} ${text}`.trim() });
  };
  for (const check of checks) {
    try {
      run(check, report);
    } catch {
      // The error's own text stays out: it may quote a property.
      const message = `The rule ${rule.name} failed and could not finish its check. That is a bug in the rule, not in your program: report it to the pack's maintainers.`;
      add({ resource: resource && identityOf(resource), field: "", message, crashed: true });
    }
  }
  return [...violations.values()];
}

function identityOf({ urn, type, name }: ResourceIdentity): ResourceIdentity {
  return { urn, type, name };
}
