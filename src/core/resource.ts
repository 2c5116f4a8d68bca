import type { Properties } from "./values";

export interface SourceLocation {
  readonly file: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column?: number;
}

export interface ResourceIdentity {
  readonly urn: string;
  readonly type: string;
  /** The logical name. */
  readonly name: string;
}

/** A resource as every door hands it to the rules: secrets unwrapped, unknowns as markers. */
export interface Resource extends ResourceIdentity {
  /** What resource rules see. */
  readonly inputs: Properties;
  /** What stack rules see, `id` included. Empty outputs are wholly unknown. */
  readonly outputs: Properties;
  /** For each top-level property, the URNs of the resources that it was computed from. */
  readonly dependencies?: Readonly<Record<string, readonly string[]>>;
  /** The URN of its provider instance. */
  readonly provider?: string;
  /** No provider has seen these inputs, so the name that it would generate is still to be added. */
  readonly autoNamed?: boolean;
  /** Where the user's source sets a field, or else declares the resource. */
  readonly locate?: (field: string) => SourceLocation | undefined;
}

export function urnOf(stack: string, project: string, type: string, name: string): string {
  return `urn:pulumi:${stack}::${project}::${type}::${name}`;
}

/** A logical name may itself hold `::`. */
export function nameInUrn(urn: string): string {
  return urn.split("::").slice(3).join("::");
}

/** Pulumi makes one for each version of a package, for the resources that name no provider. */
export function isDefaultProviderUrn(urn: string): boolean {
  return /^default(_|$)/.test(nameInUrn(urn));
}

/** The package of a type token, such as `gcp`. */
export function providerOf(type: string): string {
  return type.split(":", 1).join();
}
