import { clashes, defineStackRule, differ, type Rule, type StackCheck } from "../../src/core";
import { endpointOf, isPrivateIpv4, isPublicIpv6 } from "./address";
import { API_SPEC, CONSOLE_CHECKS, KUBERNETES_CONTROLLER, NODE_REQUESTS } from "./evidence";
import { namedBalancer, nodesByBalancer, type Node } from "./graph";
import { MODES } from "./node";
import { protocolOf } from "./protocol";
import { balancer, config, node } from "./resources";

const oneConfigPerPort: StackCheck = (stack, report) => {
  const pairs = clashes(stack.all(config), (listener) => {
    const protocol = protocolOf(listener);
    return [namedBalancer(listener)?.key, listener.get("port").number, protocol && protocol === "udp"];
  });
  for (const [later, first] of pairs) {
    const port = later.get("port");
    report(
      port,
      `is already taken${port.quoted}: config ${first.label} has the same port on the same NodeBalancer. Use another port; only a udp config may share one with an http, https or tcp config.`,
    );
  }
};

const oneBalancerPerLabel: StackCheck = (stack, report) => {
  const labelled = stack.all(balancer).filter((owner) => owner.get("label").isSet);
  for (const [later, first] of clashes(labelled, (owner) => [owner.provider, owner.get("label").text])) {
    report(
      later.get("label"),
      `must be unique in the account, and NodeBalancer ${first.label} has the same one. Choose another label.`,
    );
  }
};

const nodeUnderBalancerOfConfig: StackCheck = (stack, report) => {
  for (const backend of stack.all(node)) {
    const parent = backend.link("configId", config);
    if (parent && differ(namedBalancer(backend), namedBalancer(parent))) {
      report(
        backend.get("nodebalancerId"),
        `must name the NodeBalancer of config ${parent.label}, which configId names. Take it from that config's nodebalancerId, or correct configId.`,
      );
    }
  }
};

const oneNodePerAddress: StackCheck = (stack, report) => {
  const pairs = clashes(stack.all(node), (backend) => {
    const endpoint = endpointOf(backend);
    return [backend.reference("configId", config)?.key, endpoint?.host.toString(), endpoint?.port];
  });
  for (const [later, first] of pairs) {
    report(
      later.get("address"),
      `repeats that of node ${first.label} in the same config, so Linode may refuse it or count the backend twice. Remove one of the two, or correct the address.`,
    );
  }
};

function familyOf(backend: Node): string | undefined {
  const host = endpointOf(backend)?.host;
  if (!host) return undefined;
  if (isPrivateIpv4(host)) return "private IPv4";
  return isPublicIpv6(host) ? "public IPv6" : undefined;
}

const oneAddressFamily: StackCheck = (stack, report) => {
  for (const { nodes } of nodesByBalancer(stack)) {
    let first: { backend: Node; family: string } | undefined;
    for (const backend of nodes) {
      const family = familyOf(backend);
      if (family === undefined) continue;
      first ??= { backend, family };
      if (family === first.family) continue;
      report(
        backend.get("address"),
        `is ${family}, while node ${first.backend.label} of the same NodeBalancer uses ${first.family}, and Linode may refuse the mix. Give all of its nodes the same kind of address.`,
      );
    }
  }
};

const noModeOnUdp: StackCheck = (stack, report) => {
  for (const backend of stack.all(node)) {
    const parent = backend.link("configId", config);
    const mode = backend.get("mode");
    // Not `isSet`: the API fills in "none" for these nodes.
    if (parent && protocolOf(parent) === "udp" && mode.is(...MODES)) {
      report(mode, `has no effect, because the protocol of config ${parent.label} is "udp". Remove it.`);
    }
  }
};

export const linkRules: readonly Rule[] = [
  defineStackRule({
    name: "linode-stack-duplicates",
    level: "mandatory",
    resources: [balancer, config],
    description: "A NodeBalancer's label, and each of its ports, must be used only once.",
    why: "The API refuses a second config on one port of a balancer, where an unset port is 80 and UDP ports are counted apart. It also refuses a second balancer with one label in an account; labels are compared within one provider instance.",
    enforcedBy: "api",
    evidence: [API_SPEC, CONSOLE_CHECKS],
    check: [oneConfigPerPort, oneBalancerPerLabel],
  }),
  defineStackRule({
    name: "linode-stack-node-parents",
    level: "mandatory",
    resources: [balancer, config, node],
    description: "A node and its config must name the same NodeBalancer.",
    why: "The provider creates a node at a URL made of both ids. If the config belongs to another balancer, there is no such URL.",
    enforcedBy: "api",
    evidence: NODE_REQUESTS,
    check: nodeUnderBalancerOfConfig,
  }),
  defineStackRule({
    name: "linode-stack-backends",
    level: "advisory",
    resources: [balancer, config, node],
    description: "A node should agree with its config and with the other nodes.",
    why: "This policy warns of two nodes of one config with the same address and port, of private IPv4 and public IPv6 nodes on one balancer, and of a mode under a UDP config. The API's specification speaks against each, but no refusal is on record.",
    enforcedBy: "unconfirmed",
    evidence: [API_SPEC, KUBERNETES_CONTROLLER],
    check: [oneNodePerAddress, oneAddressFamily, noModeOnUdp],
  }),
];
