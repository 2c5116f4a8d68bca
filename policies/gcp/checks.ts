import {
  each,
  type Check,
  type Field,
  type Path,
  type Paths,
  type ResourceKind,
  type Scalar,
  type Test,
} from "../../src/core";

const LINKS: ReadonlySet<unknown> = new Set([
  "healthChecks",
  "backendService",
  "target",
  "defaultService",
  "service",
  "network",
]);

/** Set, or an unknown link, which is how every link to a new resource looks. Any other unknown may come to nothing. */
export function isGiven(field: Field): boolean {
  return field.isUnknown ? LINKS.has(field.keys.at(-1)) : field.isSet && !field.is(false);
}

/** Reports each of these fields that is given. */
export function ifGiven<T>(paths: Paths<T>, text: string): Check<T> {
  return each(paths, (field, report) => {
    if (isGiven(field)) report(field, text);
  });
}

/** Reports each of these fields that has one of these values. */
export function ifValue<T>(paths: Paths<T>, values: readonly Scalar[], text: string): Check<T> {
  return each(paths, (field, report) => {
    if (field.is(...values)) report(field, text);
  });
}

/** Reports each of these integer fields that is 0 once the provider has cut its fraction off. */
export function ifZero<T>(paths: Paths<T>, text: string): Check<T> {
  return each(paths, (field, report) => {
    if (field.integer === 0) report(field, text);
  });
}

export function isKind<T>(wanted: ResourceKind): Test<T> {
  return (_resource, kind) => kind === wanted;
}

export function hasScheme<T>(...schemes: readonly string[]): Test<T> {
  return (resource: Field) => resource.get("loadBalancingScheme").is(...schemes);
}

export function hasGiven<T>(path: Path<T>): Test<T> {
  return (resource) => isGiven(resource.get(path));
}

export function hasValue<T>(path: Path<T>, ...values: readonly Scalar[]): Test<T> {
  return (resource) => resource.get(path).is(...values);
}
