import type {
  Policies,
  ReportViolation,
  ResourceValidation,
  ResourceValidationPolicy,
  StackValidation,
  StackValidationPolicy,
} from "@pulumi/policy";
import { policiesOf, type Policy } from "../core/config";
import { evaluateResource, evaluateStack, type ResourceInputs } from "../core/evaluate";
import type { Violation } from "../core/finding";
import { judge } from "../core/judge";
import { kindsOf, type ResourceRule, type Rule, type StackRule } from "../core/rule";
import { Stack } from "../core/stack";
import type { Properties } from "../core/values";
import { reportAdvisory } from "./internals";
import { Lookahead } from "./lookahead";
import { remediationOf } from "./remediation";
import { inputsOf, resourceOf } from "./resources";

const NO_VALIDATION: ResourceValidation[] = [];

/** The rules as CrossGuard policies. */
export function toPolicies(rules: readonly Rule[]): Policies {
  const resources = new Lookahead<ResourceInputs>();
  const stacks = new Lookahead<Stack>();
  const types = new Set(kindsOf(rules).keys());
  return policiesOf(rules).map((policy) => {
    const { rule } = policy;
    if (policy.isFix) return { ...metadataOf(policy), remediateResource: remediationOf(rule) };
    return rule.scope === "resource"
      ? resourcePolicy(policy, rule, resources)
      : stackPolicy(policy, rule, stacks, types);
  });
}

function metadataOf({ name, description, level, options }: Policy): ResourceValidationPolicy {
  return { name, description, enforcementLevel: level, configSchema: { properties: options } };
}

function resourcePolicy(
  policy: Policy,
  rule: ResourceRule,
  ahead: Lookahead<ResourceInputs>,
): ResourceValidationPolicy {
  // Under --target, a new resource that is left out arrives with no inputs at all. That says nothing about it.
  const applies = ({ type, inputs }: ResourceInputs): boolean => rule.kinds.has(type) && Object.keys(inputs).length > 0;
  // A rule's options arrive only with its own call, so one that has any cannot be tried ahead.
  const canSkip = ahead.skipWhen(
    (resource) => !applies(resource) || (!rule.options && !evaluateResource(rule, resource, {}).length),
  );
  const validate: ResourceValidation = (args, report) => {
    const resource = inputsOf(args);
    const options = args.getConfig<Properties>();
    if (applies(resource)) deliver(rule, evaluateResource(rule, resource, options), options, report);
    return ahead.share(resource);
  };
  return {
    ...metadataOf(policy),
    get validateResource() {
      return canSkip() ? NO_VALIDATION : validate;
    },
  };
}

function stackPolicy(
  policy: Policy,
  rule: StackRule,
  ahead: Lookahead<Stack>,
  types: ReadonlySet<string>,
): StackValidationPolicy {
  const canSkip = ahead.skipWhen((stack) => !rule.options && !evaluateStack(rule, stack, {}).length);
  const validate: StackValidation = (args, report) => {
    const stack = new Stack(args.resources.filter(({ type }) => types.has(type)).map(resourceOf));
    const options = args.getConfig<Properties>();
    deliver(rule, evaluateStack(rule, stack, options), options, report);
    return ahead.share(stack);
  };
  return {
    ...metadataOf(policy),
    get validateStack() {
      return (canSkip() ? undefined : validate) as StackValidation;
    },
  };
}

function deliver(rule: Rule, violations: readonly Violation[], options: Properties, report: ReportViolation): void {
  for (const violation of violations) {
    const { message, exemptedFor } = judge(rule.name, violation, options, new Date());
    if (exemptedFor !== undefined) continue;
    if (violation.crashed) reportAdvisory(report, message, violation.resource?.urn);
    else report(message, violation.resource?.urn);
  }
}
