import type { Field, Scalar } from "../field";
import type { Path } from "../path";
import type { Check } from "../rule";
import { intendedValue } from "../spelling";
import { choices } from "../wording";
import { ifSet, ifUnset } from "./presence";
import { where, type Paths } from "./scope";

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
    remedy: `set ${path} to ${values.length === 1 ? choices(values) : "one of those"}`,
    holds: (resource) => resource.get(path).is(...values),
    fails: (resource) => {
      const field = resource.get(path);
      // A near miss is the enum's own finding, and its correction would settle this one too.
      return field.isNot(...values) && intendedValue(field.text ?? "", values.map(String)) === undefined;
    },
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

function setWithout<T>(paths: Paths<T>, { text, remedy, fails }: Condition<T>, verdict: string): Check<T> {
  return where(fails, ifSet(paths, `${verdict} ${text}. Remove it, or ${remedy}.`));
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
  return when(condition, ifUnset(paths, "is required. Set it."));
}
