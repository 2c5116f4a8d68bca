import { each, format, ifSet, isAddress, when, type Check, type Condition, type Path } from "../../src/core";
import type { Field, FormatOptions, ResourceKind } from "../../src/core";

/** A check that fits a rule over any kinds. */
export type SharedCheck = (...args: Parameters<Check>) => void;

/** In a rule over several kinds, runs checks on one of them. */
export function on<T>(kind: ResourceKind<T>, ...checks: Check<NoInfer<T>>[]): SharedCheck {
  return (resource, report, context) => {
    if (context.kind === kind) for (const check of checks) check(resource as Field<T>, report, context);
  };
}

/** The provider's Check takes `""` for a required field; the update then fails. */
export function notEmpty<T>(path: Path<T>): Check<T> {
  return each(path, (field, report) => {
    if (field.is("")) report(field, "cannot be empty. Set it.");
  });
}

/** Unlike `onlyWhen`, this says nothing while the condition's field is misspelt. */
export function refusedWhen<T>(path: Path<T>, condition: Condition<T>): Check<T> {
  return when(condition, ifSet(path, "is not allowed. Remove it."));
}

export function ipAddress<T>(path: Path<T>, options?: FormatOptions): Check<T> {
  const text = "must be an IPv4 or IPv6 address. Write it with no host name, prefix, port, brackets or leading zeros.";
  return format(path, isAddress, text, options);
}

/** The provider's exclusion checks count a field that is written, even as `""`. */
export const WRITTEN = { counts: (field: Field): boolean => field.isKnown };

/** The provider leaves 0 and false out of a request, also when they are written in quotes. */
export function isSent(field: Field): boolean {
  return field.isSet && !field.is(0, false);
}

/** Python's `\s`, which is wider than JavaScript's. */
// eslint-disable-next-line no-control-regex
export const PYTHON_SPACE = /[\p{White_Space}\x1c-\x1f]/u;

/** Octavia's patterns end in Python's `$`, which lets one final line feed through. */
export function withoutFinalLineFeed(text: string): string {
  return text.replace(/\n$/, "");
}

/** The provider's Check takes the L7 enums in any letter case, but with no other change. */
export function differsInCase(written: string, intended: string): boolean {
  return written.toUpperCase() === intended;
}
