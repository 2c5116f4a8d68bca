import type { Resource } from "./resource";
import type { Properties } from "./values";

/** How one provider's resources refer to each other. */
export interface Cloud {
  /** The package in its type tokens. */
  readonly name: string;
  readonly title: string;
  /** The outputs that another resource may hold to name one. */
  readonly identifiers: readonly string[];
  /** One spelling for all the ways to write an id; `undefined` for text that does not name exactly one resource. */
  readonly normalizeId: (id: string) => string | undefined;
  /** An `id`, and any other identifying output, in the provider's format. For mocks and fixtures. */
  readonly inventIdentifiers: (resource: Pick<Resource, "type" | "name" | "inputs">, serial: number) => Properties;
}

/** A kind of resource. `Args` is the provider SDK's input type, against which the rules' paths are checked. */
export interface ResourceKind<Args = unknown> {
  /** Only carries the type. */
  readonly args?: Args;
  /** Its type token and any aliases, which have the same fields. */
  readonly types: readonly string[];
  readonly cloud?: Cloud;
  /** What an absent top-level field means. `UNKNOWN` where that depends on the provider's version. */
  readonly defaults?: Properties;
  /** The `name` that the provider generates from a logical name, where a rule depends on it. */
  readonly generateName?: (logicalName: string) => string;
  /** Inputs that are free of constraints, as far as the sources tell. The drift check holds all others to a rule. */
  readonly unconstrained?: readonly string[];
  /** Inputs that the rules know and the installed SDK does not have yet. */
  readonly newerThanSdk?: readonly string[];
  /** The whole resource is newer than the installed SDK. */
  readonly missingFromSdk?: boolean;
  /** Rules read it only as the other end of a link. */
  readonly linkedOnly?: boolean;
}

export type ArgsOf<Kind> = Kind extends ResourceKind<infer Args> ? Args : never;

type InputName<Args> = unknown extends Args ? string : Args extends unknown ? keyof Args & string : never;

export interface ResourceSpec<Args> extends Omit<ResourceKind, "args" | "defaults" | "unconstrained"> {
  readonly defaults?: Partial<Record<InputName<Args>, unknown>>;
  readonly unconstrained?: readonly InputName<Args>[];
}

export function defineResource<Args = unknown>(spec: ResourceSpec<Args>): ResourceKind<Args> {
  return spec;
}
