import {
  defineStackRule,
  differ,
  type ArgsOf,
  type Field,
  type Rule,
  type Stack,
  type StackCheck,
  type StackNode,
} from "../../src/core";
import { API_TYPES, LOCALITY_CHECK, howTo, providerSource } from "./evidence";
import { isOutside, parseRegion, zoneOf, zonesDiffer } from "./ids";
import { backendOf, ownerOf } from "./parents";
import { backend, certificate, frontend, ip, loadBalancer, network, route } from "./resources";

type Frontend = StackNode<ArgsOf<typeof frontend>>;
type Backend = StackNode<ArgsOf<typeof backend>>;

interface BackendUse {
  /** The backendId of a frontend or a route. */
  readonly field: Field;
  /** The frontend whose traffic it forwards. */
  readonly from: Frontend;
  readonly to: Backend;
}

function backendUses(stack: Stack): BackendUse[] {
  const use = (field: Field, from?: Frontend, to?: Backend): BackendUse[] => (from && to ? [{ field, from, to }] : []);
  return [
    ...stack.all(frontend).flatMap((node) => use(node.get("backendId"), node, backendOf(node))),
    ...stack
      .all(route)
      .flatMap((node) => use(node.get("backendId"), node.link("frontendId", frontend), backendOf(node))),
  ];
}

/** By the prefixes of their load balancers' ids or, while those are unknown, by the load balancers' zones. */
function inDifferentZones(one: Frontend, other: Backend): boolean {
  return (
    zonesDiffer(zoneOf(one.get("lbId").text), zoneOf(other.get("lbId").text)) ||
    zonesDiffer(ownerOf(one)?.node?.get("zone").text, ownerOf(other)?.node?.get("zone").text)
  );
}

const backendsInZone: StackCheck = (stack, report) => {
  for (const { field, from, to } of backendUses(stack)) {
    if (inDifferentZones(from, to)) {
      report(
        field,
        `must be in the same zone as frontend ${from.label}, but the lbId of backend ${to.label} is in another zone. Use a backend of the frontend's load balancer.`,
      );
    }
  }
};

const ipInZone: StackCheck = (stack, report) => {
  for (const node of stack.all(loadBalancer)) {
    const address = node.link("ipId", ip);
    if (address && zonesDiffer(node.get("zone").text, address.get("zone").text)) {
      report(
        node.get("ipId"),
        `must be in the load balancer's zone, but IP ${address.label} is in another. Give both the same zone.`,
      );
    }
  }
};

const networksInRegion: StackCheck = (stack, report) => {
  for (const node of stack.all(loadBalancer)) {
    for (const attached of node.links(node.all("privateNetworks[].privateNetworkId"), network)) {
      if (isOutside(node.get("zone").text, parseRegion(attached.get("region").text))) {
        report(
          node.get("privateNetworks"),
          `must be in the region of the load balancer's zone, but network ${attached.label} is in another. Change zone, or use a network of that region.`,
        );
      }
    }
  }
};

const backendsOfSameLoadBalancer: StackCheck = (stack, report) => {
  for (const { field, from, to } of backendUses(stack)) {
    if (differ(ownerOf(from), ownerOf(to))) {
      report(
        field,
        `names backend ${to.label}, whose lbId is not that of frontend ${from.label}, so Scaleway may refuse it. Use a backend of the frontend's load balancer.`,
      );
    }
  }
};

const certificatesOfSameLoadBalancer: StackCheck = (stack, report) => {
  for (const node of stack.all(frontend)) {
    for (const served of node.links(node.all("certificateIds[]"), certificate)) {
      if (differ(ownerOf(node), ownerOf(served))) {
        report(
          node.get("certificateIds"),
          `names certificate ${served.label}, whose lbId is not that of this frontend, so Scaleway may refuse it. Create the certificate on this load balancer.`,
        );
      }
    }
  }
};

export const zoneLinkRules: readonly Rule[] = [
  defineStackRule({
    name: "scaleway-stack-zones",
    level: "mandatory",
    resources: [loadBalancer, frontend, backend, route, ip, network],
    description: "Linked resources must be in the same zone.",
    why: "At a first preview the ids are unknown, so these fail only partway through the update. This policy checks a frontend against its backend, a route's frontend against its backend, and a load balancer against the IP in its ipId and the regions of its privateNetworks.",
    enforcedBy: ["provider-update", "unconfirmed"],
    evidence: [
      providerSource("frontend"),
      providerSource("route"),
      providerSource("lb"),
      LOCALITY_CHECK,
      howTo("use-with-private-network"),
    ],
    check: [backendsInZone, ipInZone, networksInRegion],
  }),
  defineStackRule({
    name: "scaleway-stack-same-load-balancer",
    level: "advisory",
    resources: [loadBalancer, frontend, backend, route, certificate],
    description: "A frontend and its routes should use backends and certificates of their own load balancer.",
    why: "Backends and certificates belong to one load balancer. This policy checks a frontend's backend and certificates, and a route's backend.",
    enforcedBy: "unconfirmed",
    evidence: API_TYPES,
    check: [backendsOfSameLoadBalancer, certificatesOfSameLoadBalancer],
  }),
];
