import type { ArgsOf, ResourceKind } from "./kind";
import { StackNode } from "./node";
import type { Resource } from "./resource";
import { groupBy, toList } from "./values";

interface KindIndex {
  readonly nodes: readonly StackNode[];
  readonly byUrn: ReadonlyMap<string, StackNode>;
  readonly byId: ReadonlyMap<string, readonly StackNode[]>;
}

/** The resource graph. Each kind is indexed once, when a rule first asks for it. */
export class Stack {
  private readonly byType: ReadonlyMap<string, readonly Resource[]>;
  private readonly indexes = new Map<ResourceKind, KindIndex>();

  constructor(
    resources: readonly Resource[],
    /** False when resources may have been left out, so that a missing one proves nothing. */
    readonly isComplete = true,
  ) {
    this.byType = groupBy(resources, (resource) => resource.type);
  }

  /** Deployed resources first, then by URN, so that of two that clash the newer is reported, in every run. */
  all<K extends ResourceKind>(kinds: K | readonly K[]): readonly StackNode<ArgsOf<K>>[] {
    return toList(kinds).flatMap((kind) => this.index(kind).nodes) as StackNode<ArgsOf<K>>[];
  }

  byUrn(urn: string, kinds: readonly ResourceKind[]): StackNode | undefined {
    return kinds.map((kind) => this.index(kind).byUrn.get(urn)).find(Boolean);
  }

  byId(id: string, kind: ResourceKind): readonly StackNode[] {
    return this.index(kind).byId.get(id) ?? [];
  }

  private index(kind: ResourceKind): KindIndex {
    const index = this.indexes.get(kind) ?? this.buildIndex(kind);
    this.indexes.set(kind, index);
    return index;
  }

  private buildIndex(kind: ResourceKind): KindIndex {
    const nodes = kind.types
      .flatMap((type) => this.byType.get(type) ?? [])
      .map((resource) => new StackNode(resource, kind, this))
      .sort(deployedFirst);
    const claims = groupBy(
      nodes.flatMap((node) => node.ids.map((id) => ({ id, node }))),
      ({ id }) => id,
    );
    return {
      nodes,
      byUrn: new Map(nodes.map((node) => [node.identity.urn, node])),
      byId: new Map([...claims].map(([id, owners]) => [id, owners.map(({ node }) => node)])),
    };
  }
}

function deployedFirst(one: StackNode, other: StackNode): number {
  const byAge = Math.sign(other.ids.length) - Math.sign(one.ids.length);
  return byAge || (one.identity.urn < other.identity.urn ? -1 : 1);
}
