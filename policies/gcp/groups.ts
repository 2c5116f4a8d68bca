import type { Check, Field, Report, ResourceKind, StackCheck, StackNode } from "../../src/core";
import { addressOf, lastSegment } from "./address";
import { globalNeg, groupManager, instanceGroup, regionGroupManager, regionNeg, zonalNeg } from "./neighbours";
import { backendServices, type ServiceArgs } from "./resources";

type Sort = "instance group" | "zonal NEG" | "regional NEG" | "global internet NEG";

/** A group behind a backend service, of which the sort is certain. */
export interface Group {
  readonly sort: Sort;
  /** The backend that names it; or, while ids are unknown, all of those that may. */
  readonly backends: readonly Field[];
  readonly node?: StackNode;
}

const SORTS = new Map<ResourceKind, Sort>([
  [instanceGroup, "instance group"],
  [groupManager, "instance group"],
  [regionGroupManager, "instance group"],
  [zonalNeg, "zonal NEG"],
  [regionNeg, "regional NEG"],
  [globalNeg, "global internet NEG"],
]);
const NEG_SORTS = { zones: "zonal NEG", regions: "regional NEG", global: "global internet NEG" } as const;

export const groupKinds = [...SORTS.keys()];

/** Google probes these itself, and insists on a health check for them. */
export function isProbed({ sort }: Group): boolean {
  return sort === "instance group" || sort === "zonal NEG";
}

/** Such as `zonal NEG "pods"`, or `a zonal NEG` when it is outside the stack. */
export function describe({ sort, node }: Group): string {
  return node ? `${sort} ${node.label}` : `${sort === "instance group" ? "an" : "a"} ${sort}`;
}

function groupInLink(backend: Field): Group[] {
  const address = addressOf(backend.get("group"));
  if (address?.collection === "instanceGroups") return [{ sort: "instance group", backends: [backend] }];
  return address?.collection === "networkEndpointGroups"
    ? [{ sort: NEG_SORTS[address.scope], backends: [backend] }]
    : [];
}

/** What the text of a service's links tells. */
export function writtenGroups(service: Field<ServiceArgs>): Group[] {
  return service.all("backends[]").flatMap(groupInLink);
}

/** The groups that a service's unknown links name between them. */
function pendingNodes(service: StackNode<ServiceArgs>): StackNode[] {
  const links: Field[] = service.all("backends[].group");
  const known = links.filter((link) => link.isSet);
  const named = new Set(service.links(known, groupKinds));
  // A known link that matches no id may still come from a dependency: from its name, or from outputs that are missing.
  const unmatched = new Set(known.filter((link) => !service.link(link, groupKinds)).map(lastSegment));
  const mayBeUnmatched = (name: Field): boolean => (name.isUnknown ? unmatched.size > 0 : unmatched.has(name.text));
  return service.links(links, groupKinds).filter((node) => !named.has(node) && !mayBeUnmatched(node.get("name")));
}

/** What the stack tells, and otherwise the text. */
export function linkedGroups(service: StackNode<ServiceArgs>): Group[] {
  const backends: Field[] = service.all("backends[]");
  const groupOf = (node: StackNode, named: Field[]): Group => ({
    sort: SORTS.get(node.kind) as Sort,
    backends: named,
    node,
  });
  const pending = backends.filter((backend) => backend.get("group").isUnknown);
  const known = backends.flatMap((backend) => {
    const link = backend.get("group");
    const node = link.isUnknown ? undefined : service.link(link, groupKinds);
    return node ? [groupOf(node, [backend])] : groupInLink(backend);
  });
  return [...known, ...pendingNodes(service).map((node) => groupOf(node, pending))];
}

export type GroupCheck = (
  service: Field<ServiceArgs>,
  groups: readonly Group[],
  report: Report,
  kind: ResourceKind,
) => void;

/** For a resource rule, which has only the text of the links. */
export function byText(check: GroupCheck): Check<ServiceArgs> {
  return (service, report, { kind }) => {
    check(service, writtenGroups(service), report, kind);
  };
}

export function byStack(check: GroupCheck): StackCheck {
  return (stack, report) => {
    for (const service of stack.all(backendServices)) check(service, linkedGroups(service), report, service.kind);
  };
}

/** For the stack's half of a check that also runs `byText`: it leaves out what that half has reported. */
export function beyondText(check: GroupCheck): StackCheck {
  return byStack((service, groups, report, kind) => {
    const reported = new Set<string>();
    check(service, writtenGroups(service), (field) => reported.add(field.path), kind);
    const reportIfNew: Report = (field, text) => {
      if (!reported.has(field.path)) report(field, text);
    };
    check(service, groups, reportIfNew, kind);
  });
}
