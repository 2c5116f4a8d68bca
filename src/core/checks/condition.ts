import type { Field, Scalar } from "../field";
import type { Path } from "../path";
import type { Check } from "../rule";
import { choices } from "../wording";
import { each, type Paths } from "./scope";

/** A fact about a resource. While a value is unknown, it neither holds nor fails. */
export interface Condition<T> {
  /** Completes "when …". */
  readonly text: string;
  /** Completes "Remove it, or …". */
  readonly remedy: string;
  readonly holds: (resource: Field<T>) => boolean;
  readonly fails: (resource: Field<T>) => boolean;
}

export function is<T>(path: Path<T>, ...values: readonly Scalar[]): Condition<T> {
  return {
    text: `${path} is ${choices(values)}`,
    remedy: values.length === 1 ? `set ${path} to ${choices(values)}` : `change ${path}`,
    holds: (resource) => resource.get(path).is(...values),
    fails: (resource) => resource.get(path).isNot(...values),
  };
}

export function has<T>(path: Path<T>): Condition<T> {
  return {
    text: `${path} is set`,
    remedy: `set ${path}`,
    holds: (resource) => resource.get(path).isSet,
    fails: (resource) => resource.get(path).isUnset,
  };
}

/** Runs checks while a condition certainly holds, and adds it to the first sentence of each message. */
export function when<T>(condition: Condition<T>, ...checks: Check<T>[]): Check<T> {
  return (resource, report, context) => {
    if (!condition.holds(resource)) return;
    const qualify = (text: string): string => text.replace(/( \(it [^)]*\))?\.( |$)/, ` when ${condition.text}$&`);
    for (const check of checks) {
      check(
        resource,
        (field, text) => {
          report(field, qualify(text));
        },
        context,
      );
    }
  };
}

function setWithout<T>(paths: Paths<T>, condition: Condition<T>, verdict: string): Check<T> {
  const check = each<T>(paths, (field, report) => {
    if (field.isSet) report(field, `${verdict} ${condition.text}. Remove it, or ${condition.remedy}.`);
  });
  return (resource, report, context) => {
    if (condition.fails(resource)) check(resource, report, context);
  };
}

/** These fields are refused unless a condition holds. */
export function onlyWhen<T>(paths: Paths<T>, condition: Condition<T>): Check<T> {
  return setWithout(paths, condition, "is allowed only when");
}

/** These fields deploy, but do nothing, unless a condition holds. */
export function ignoredUnless<T>(paths: Paths<T>, condition: Condition<T>): Check<T> {
  return setWithout(paths, condition, "has no effect unless");
}

/** These fields are set, and not empty, while a condition holds. */
export function requiredWhen<T>(paths: Paths<T>, condition: Condition<T>): Check<T> {
  return when(
    condition,
    each(paths, (field, report) => {
      if (field.isUnset) report(field, "is required. Set it.");
    }),
  );
}
