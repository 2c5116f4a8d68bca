import type { Field } from "../field";
import type { Path } from "../path";
import type { Check } from "../rule";
import { listOf } from "../wording";
import { each } from "./scope";

/** These fields are there. A nested one is asked for only when its block is. */
export function required<T>(...paths: Path<T>[]): Check<T> {
  return each(paths, (field, report) => {
    if (field.isAbsent && field.parent?.isBlock) report(field, "is required. Set it.");
  });
}

export interface PresenceOptions {
  /** Which fields count as given: by default those that are set. */
  readonly counts?: (field: Field) => boolean;
}

const isSet = (field: Field): boolean => field.isSet;

function pathsOf(fields: readonly Field[]): string[] {
  return fields.map((field) => field.path);
}

export function atMostOne<T>(paths: readonly Path<T>[], { counts = isSet }: PresenceOptions = {}): Check<T> {
  return (resource, report) => {
    const [first, ...others] = paths.map((path): Field => resource.get(path)).filter(counts);
    if (!first || others.length === 0) return;
    const limit = others.length + 1 < paths.length ? `: only one of ${listOf(paths, "and")} is allowed` : "";
    report(first, `cannot be combined with ${listOf(pathsOf(others))}${limit}. Keep one of them.`);
  };
}

/** An unknown may be the one, so it satisfies this. */
export function atLeastOne<T>(paths: readonly Path<T>[], { counts = isSet }: PresenceOptions = {}): Check<T> {
  return (resource, report) => {
    const fields = paths.map((path): Field => resource.get(path));
    const [first, ...others] = fields;
    if (first && !fields.some((field) => field.isUnknown || counts(field))) {
      report(first, `or ${listOf(pathsOf(others))} is required. Set one of them.`);
    }
  };
}

export function exactlyOne<T>(paths: readonly Path<T>[], options?: PresenceOptions): Check<T> {
  const checks = [atLeastOne<T>(paths, options), atMostOne<T>(paths, options)];
  return (resource, report, context) => {
    for (const check of checks) check(resource, report, context);
  };
}
