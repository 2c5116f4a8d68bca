import {
  contains,
  defineStackRule,
  differ,
  parseNetwork,
  type Field,
  type Reference,
  type Rule,
  type StackCheck,
} from "../../src/core";
import { hasKnownSubnet, lacksSubnet } from "./address";
import { API_SPEC, EARLIER_API_SPEC, KUBERNETES_CONTROLLER } from "./evidence";
import { balancerOf, nodesByBalancer, type Balancer, type Node } from "./graph";
import { VPC_LISTS, balancer, config, instance, node, subnet, type SubnetArgs } from "./resources";

interface Attachment {
  readonly entry: Field;
  readonly target?: Reference<SubnetArgs>;
}

/** A balancer's VPC entries, each with the subnet that it names. */
function attachmentsOf(owner: Balancer): Attachment[] {
  return VPC_LISTS.flatMap((list) => {
    const entries: Field[] = owner.get(list).items;
    return entries.map((entry) => {
      const id = entry.get("subnetId");
      // A first preview shows the ranges that Linode will assign as unknown too, which `reference` finds ambiguous.
      const [sole] = entries.length === 1 ? owner.links([id], subnet) : [];
      return { entry, target: sole?.self ?? owner.reference(id, subnet) };
    });
  });
}

/** An unknown `subnetId` may turn out unset, unless it comes from a subnet. */
const isInVpc = (backend: Node): boolean => hasKnownSubnet(backend) || backend.link("subnetId", subnet) !== undefined;

const nodesMatchBalancer: StackCheck = (stack, report) => {
  for (const { owner, nodes } of nodesByBalancer(stack)) {
    const flag = (isWrong: (backend: Node) => boolean, text: string): void => {
      for (const backend of nodes.filter(isWrong)) report(backend.get("subnetId"), text);
    };
    const attached = VPC_LISTS.find((list) => owner?.get(list).length);
    const sibling = nodes.find(isInVpc);
    if (owner && attached) {
      flag(
        lacksSubnet,
        `is required, because NodeBalancer ${owner.label} has ${attached}. Set it to the backend's subnet, and use the backend's VPC address.`,
      );
    } else if (owner && VPC_LISTS.every((list) => owner.get(list).isUnset)) {
      flag(
        isInVpc,
        `is allowed only on a NodeBalancer with vpcs, and ${owner.label} has none. Add vpcs there, which replaces the NodeBalancer, or remove subnetId and use the instance's privateIpAddress.`,
      );
    } else if (sibling) {
      flag(
        lacksSubnet,
        `is required, because node ${sibling.label} of the same NodeBalancer has one. Set it on every node of that NodeBalancer, or on none.`,
      );
    }
  }
};

const rangeInsideSubnet: StackCheck = (stack, report) => {
  for (const { entry, target } of stack.all(balancer).flatMap(attachmentsOf)) {
    if (!target?.node) continue;
    const field = entry.get("ipv4Range");
    const [inner, outer] = [field, target.node.get("ipv4")].map(({ text = "" }) => parseNetwork(text));
    if (inner && outer && (inner.prefix < outer.prefix || !contains(outer, inner.address))) {
      report(
        field,
        `must lie inside the ipv4 range of subnet ${target.node.label}. Choose a block within it, or remove ipv4Range to let Linode choose.`,
      );
    }
  }
};

const nodesInSubnetOfBalancer: StackCheck = (stack, report) => {
  for (const { owner, nodes } of nodesByBalancer(stack)) {
    if (!owner) continue;
    // Several entries have a warning of their own.
    const [only, ...others] = attachmentsOf(owner);
    if (!only || others.length > 0) continue;
    for (const backend of nodes.filter(isInVpc)) {
      if (differ(backend.reference("subnetId", subnet), only.target)) {
        report(
          backend.get("subnetId"),
          `differs from ${only.entry.path}.subnetId of NodeBalancer ${owner.label}, so Linode may refuse the node. Put both in one subnet.`,
        );
      }
    }
  }
};

const instancesInRegionOfBalancer: StackCheck = (stack, report) => {
  for (const backend of stack.all(node)) {
    const address = backend.get("address");
    const server = backend.source(address, instance);
    const owner = balancerOf(backend)?.node;
    if (!server || !owner) continue;
    const [here, there] = [owner.get("region").text, server.get("region").text];
    if (here && there && here !== there) {
      report(
        address,
        `comes from instance ${server.label}, whose region is not that of NodeBalancer ${owner.label}, so the backend is likely to be out of reach. Give both the same region.`,
      );
    }
  }
};

export const networkLinkRules: readonly Rule[] = [
  defineStackRule({
    name: "linode-stack-vpc",
    level: "mandatory",
    resources: [balancer, config, node, subnet],
    description: "A NodeBalancer, its nodes and its subnet must agree on the VPC.",
    why: "A balancer's backends are all in a VPC or all outside one, and that is settled when it is created. So a node has a subnetId exactly when its balancer has vpcs, and the nodes of one balancer agree with each other. The balancer's ipv4Range also has to lie inside its subnet.",
    enforcedBy: "api",
    evidence: [API_SPEC, "https://github.com/linode/terraform-provider-linode/issues/2347"],
    check: [nodesMatchBalancer, rangeInsideSubnet],
  }),
  defineStackRule({
    name: "linode-stack-placement",
    level: "advisory",
    resources: [balancer, config, node, subnet, instance],
    description: "A node should be in its NodeBalancer's subnet and region.",
    why: "A balancer reaches its backends over the private network of one region, or through the subnet that it is attached to. This warns of a node in another subnet, and of one whose address was computed from an instance in another region. A balancer without a region is in us-east.",
    enforcedBy: "unconfirmed",
    evidence: [KUBERNETES_CONTROLLER, EARLIER_API_SPEC],
    check: [nodesInSubnetOfBalancer, instancesInRegionOfBalancer],
  }),
];
