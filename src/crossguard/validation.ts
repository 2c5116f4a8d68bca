import type { ReportViolation, ResourceValidation, StackValidation } from "@pulumi/policy";
import { evaluateResource, evaluateStack, type ResourceInputs } from "../core/evaluate";
import type { Violation } from "../core/finding";
import { judge } from "../core/judge";
import { kindsOf, type ResourceRule, type Rule, type StackRule } from "../core/rule";
import { Stack } from "../core/stack";
import type { Properties } from "../core/values";
import { reportAdvisory } from "./internals";
import { Lookahead } from "./lookahead";
import { inputsOf, resourceOf } from "./resources";

/** Gives each rule of one pack its validation, or none while the subject at hand is known to pass it. */
export class Validations {
  private readonly resources = new Lookahead<ResourceInputs>();
  private readonly stacks = new Lookahead<Stack>();

  constructor(private readonly rules: readonly Rule[]) {}

  ofResource(rule: ResourceRule): ResourceValidation | undefined {
    const { subject } = this.resources;
    if (subject && !rule.kinds.has(subject.type)) return undefined;
    // A rule's options arrive only with its own call, so one that has any cannot be tried ahead.
    if (subject && !rule.options && violationsOf(rule, subject, {}).length === 0) return undefined;
    return this.resourceValidation(rule);
  }

  ofStack(rule: StackRule): StackValidation | undefined {
    const { subject } = this.stacks;
    if (subject && !rule.options && evaluateStack(rule, subject, {}).length === 0) return undefined;
    return (args, report) => {
      const kinds = kindsOf(this.rules);
      const stack = new Stack(args.resources.filter(({ type }) => kinds.has(type)).map(resourceOf));
      const options = args.getConfig<Properties>();
      deliver(rule, evaluateStack(rule, stack, options), options, report);
      return this.stacks.share(stack);
    };
  }

  private resourceValidation(rule: ResourceRule): ResourceValidation {
    return (args, report) => {
      const resource = inputsOf(args, kindsOf(this.rules).has(args.type));
      const options = args.getConfig<Properties>();
      deliver(rule, violationsOf(rule, resource, options), options, report);
      return this.resources.share(resource);
    };
  }
}

/** Under --target, a new resource that is left out arrives with no inputs at all. That says nothing about it. */
function violationsOf(rule: ResourceRule, resource: ResourceInputs, options: Properties): Violation[] {
  return Object.keys(resource.inputs).length === 0 ? [] : evaluateResource(rule, resource, options);
}

function deliver(rule: Rule, violations: readonly Violation[], options: Properties, report: ReportViolation): void {
  for (const violation of violations) {
    const { message, exemptedFor } = judge(rule.name, violation, options, new Date());
    if (exemptedFor !== undefined) continue;
    if (violation.crashed) reportAdvisory(report, message, violation.resource?.urn);
    else report(message, violation.resource?.urn);
  }
}
