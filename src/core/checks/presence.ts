import type { Field } from "../field";
import type { Path } from "../path";
import type { Check } from "../rule";
import { listOf } from "../wording";
import { each, where, type Paths } from "./scope";

/** These fields are there. A nested one is asked for only when its block is. */
export function required<T>(...paths: Path<T>[]): Check<T> {
  return each(paths, (field, report) => {
    if (field.isAbsent && field.parent?.isBlock) report(field, "is required. Set it.");
  });
}

/** Reports each of these fields that is absent or empty. */
export function ifUnset<T>(paths: Paths<T>, text: string): Check<T> {
  return each(paths, (field, report) => {
    if (field.isUnset) report(field, text);
  });
}

/** Reports each of these fields that is set. */
export function ifSet<T>(paths: Paths<T>, text: string): Check<T> {
  return each(paths, (field, report) => {
    if (field.isSet) report(field, text);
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
    report(first, `cannot be combined with ${listOf(pathsOf(others))}. Keep one of them.`);
  };
}

/** An unknown may be the one, so it satisfies this. */
export function atLeastOne<T>(paths: readonly Path<T>[], { counts = isSet }: PresenceOptions = {}): Check<T> {
  return (resource, report) => {
    const fields = paths.map((path): Field => resource.get(path));
    const [first, ...others] = fields;
    if (first && !fields.some((field) => field.isUnknown || counts(field))) {
      const names = listOf(pathsOf(others));
      report(
        first,
        others.length > 1
          ? `is required, or else ${names}. Set one of them.`
          : `or ${names} is required. Set one of them.`,
      );
    }
  };
}

export function exactlyOne<T>(paths: readonly Path<T>[], options?: PresenceOptions): Check<T> {
  return where(() => true, atLeastOne(paths, options), atMostOne(paths, options));
}
