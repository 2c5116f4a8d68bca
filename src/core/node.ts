import type { Field } from "./field";
import type { ArgsOf, ResourceKind } from "./kind";
import type { Path } from "./path";
import { isDefaultProviderUrn, type Resource } from "./resource";
import type { Stack } from "./stack";
import { Subject } from "./subject";
import { UNKNOWN } from "./unknown";
import { toList, type OneOrMany } from "./values";

/** The resource that a field names, which may be outside the stack. */
export interface Reference<T = unknown> {
  /** Equal for two references to one resource. */
  readonly key: string;
  readonly id?: string;
  readonly node?: StackNode<T>;
}

/** Certainly two resources: both ids are known, or both resources are in the stack. */
export function differ<A, B>(one: Reference<A> | undefined, other: Reference<B> | undefined): boolean {
  if (!one || !other || one.key === other.key) return false;
  return Boolean((one.node && other.node) ?? (one.id && other.id));
}

/** A resource in the stack's graph, whose fields are its outputs. */
export class StackNode<T = unknown> extends Subject<T> {
  /** Its known ids, each in its cloud's one spelling. */
  readonly ids: readonly string[];
  private readonly unknownCounts = new Map<string, number>();

  constructor(
    private readonly resource: Resource,
    kind: ResourceKind,
    private readonly stack: Stack,
  ) {
    super(Object.keys(resource.outputs).length === 0 ? UNKNOWN : resource.outputs, resource, kind);
    this.ids = [...new Set(this.identifiers.flatMap((field) => idIn(field, kind) ?? []))];
  }

  /** Its logical name in quotes, for a message. */
  get label(): string {
    return JSON.stringify(this.resource.name);
  }

  /** Equal for resources of one provider instance. All default providers count as one. */
  get provider(): string {
    const { provider = "" } = this.resource;
    return isDefaultProviderUrn(provider) ? "" : provider;
  }

  /** A reference to itself, to compare with what other resources name. */
  get self(): Reference<T> {
    return { key: this.resource.urn, id: this.ids[0], node: this };
  }

  /** The resource of these kinds that a field names, by a known id or else by an unambiguous dependency. */
  reference<S, K extends ResourceKind>(
    this: StackNode<S>,
    at: Path<S> | Field,
    kinds: K | readonly K[],
  ): Reference<ArgsOf<K>> | undefined {
    const field: Field = typeof at === "string" ? this.get(at) : at;
    const found = field.isUnknown ? this.soleSource(field, toList(kinds))?.self : this.byId(field, toList(kinds));
    return found as Reference<ArgsOf<K>> | undefined;
  }

  /** The same, when that resource is in the stack. */
  link<S, K extends ResourceKind>(
    this: StackNode<S>,
    at: Path<S> | Field,
    kinds: K | readonly K[],
  ): StackNode<ArgsOf<K>> | undefined {
    return this.reference(at, kinds)?.node;
  }

  /**
   * The resources that these fields of one top-level property name between them. Dependencies are kept for the whole
   * property, so of several unknown fields nobody can tell which names which. `kinds` holds all that they may name.
   */
  links<K extends ResourceKind>(fields: readonly Field[], kinds: K | readonly K[]): StackNode<ArgsOf<K>>[] {
    const known = new Set(fields.flatMap((field) => this.byId(field, toList(kinds))?.node ?? []));
    const unknown = fields.filter((field) => field.isUnknown);
    const sources = unknown[0] ? this.sources(unknown[0], toList(kinds)) : [];
    const unexplained = sources.filter((source) => !source || !known.has(source));
    const certain = unexplained.length <= unknown.length && unexplained.every((source) => source?.mayBeUnknown);
    return [...known, ...(certain ? unexplained : [])] as StackNode<ArgsOf<K>>[];
  }

  /** The one resource that a field's top-level property was computed from, whatever the value is. */
  source<K extends ResourceKind>(field: Field, kinds: OneOrMany<K>): StackNode<ArgsOf<K>> | undefined {
    const sources = this.sources(field, toList(kinds));
    return sources.length === 1 ? (sources[0] as StackNode<ArgsOf<K>> | undefined) : undefined;
  }

  private get identifiers(): Field[] {
    return (this.kind.cloud?.identifiers ?? ["id"]).map((name) => this.child(name));
  }

  /** An unknown cannot be the id of a resource whose ids are all known: it is some other output. */
  private get mayBeUnknown(): boolean {
    return this.identifiers.some((field) => !field.isSet);
  }

  /** One entry for each dependency; `undefined` for one of another kind or outside the stack. */
  private sources(field: Field, kinds: readonly ResourceKind[]): (StackNode | undefined)[] {
    const urns = this.resource.dependencies?.[String(field.keys[0])] ?? [];
    return [...new Set(urns)].map((urn) => this.stack.byUrn(urn, kinds));
  }

  private soleSource(field: Field, kinds: readonly ResourceKind[]): StackNode | undefined {
    if (this.unknownsBeside(field) > 1) return undefined;
    const source = this.source(field, kinds);
    return source?.mayBeUnknown ? source : undefined;
  }

  /** How many unknowns share this field's dependencies. */
  private unknownsBeside(field: Field): number {
    const property = String(field.keys[0]);
    const count = this.unknownCounts.get(property) ?? countUnknowns(this.child(property));
    this.unknownCounts.set(property, count);
    return count;
  }

  private byId(field: Field, kinds: readonly ResourceKind[]): Reference | undefined {
    const id = idIn(field, this.kind);
    if (id === undefined) return undefined;
    const owners = kinds.flatMap((kind) => this.stack.byId(id, kind).slice(0, 2));
    // An id that several resources claim, as careless mocks give, proves nothing.
    return owners.length > 1 ? undefined : (owners[0]?.self ?? { key: id, id });
  }
}

function idIn(field: Field, kind: ResourceKind): string | undefined {
  const text = field.isSet ? field.text : undefined;
  return text !== undefined && kind.cloud ? kind.cloud.normalizeId(text) : text;
}

function countUnknowns(field: Field): number {
  const children = [...field.items, ...field.entries.map(([, value]) => value)];
  return children.reduce((count, child) => count + countUnknowns(child), Number(field.isUnknown));
}
