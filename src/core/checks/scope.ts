import type { Field } from "../field";
import type { ResourceKind } from "../kind";
import type { At, Path } from "../path";
import type { Check, Report } from "../rule";
import { toList, type OneOrMany } from "../values";

export type Paths<T> = OneOrMany<Path<T>>;

/** Calls `check` for every field at these paths, whether absent, unknown or known. */
export function each<T>(paths: Paths<T>, check: (field: Field, report: Report) => void): Check<T> {
  const list = toList(paths);
  return (resource, report) => {
    for (const path of list) for (const field of resource.all(path)) check(field, report);
  };
}

/** Unlike `NoInfer`, this keeps a union distributive while it stops the compiler from inferring T from the checks. */
type Block<T, P extends string> = At<T, P> extends infer Inner ? Inner : never;

/** Runs checks inside each known block at a path, with paths relative to it. */
export function within<T, P extends Path<T>>(path: P, ...checks: Check<Block<T, P>>[]): Check<T> {
  return (resource, report, context) => {
    for (const block of resource.all(path) as Field<Block<T, P>>[])
      if (block.isBlock) for (const check of checks) check(block, report, context);
  };
}

export type Test<T = unknown> = (resource: Field<T>, kind: ResourceKind) => boolean;

/** Runs checks while a test holds. Unlike `when`, it leaves their messages as they are. */
export function where<T>(test: Test<T>, ...checks: Check<T>[]): Check<T> {
  return (resource, report, context) => {
    if (test(resource, context.kind)) for (const check of checks) check(resource, report, context);
  };
}
