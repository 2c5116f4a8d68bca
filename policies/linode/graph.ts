import { groupBy, type Field, type Reference, type Stack, type StackNode } from "../../src/core";
import { balancer, config, node, type BalancerArgs, type NodeArgs } from "./resources";

export type Balancer = StackNode<BalancerArgs>;
export type Node = StackNode<NodeArgs>;

/** The balancer in a `nodebalancerId`, which programs also copy from a config's `nodebalancerId`. */
export function namedBalancer<T>(child: StackNode<T>): Reference<BalancerArgs> | undefined {
  const id = (child as Field).get("nodebalancerId");
  const origin = id.isUnknown ? child.source(id, config) : undefined;
  // An unknown is no copy of a known id: it is some other output of that config.
  if (origin?.get("nodebalancerId").isUnknown) return origin.reference("nodebalancerId", balancer);
  return child.reference(id, balancer);
}

/** The balancer that a node names, or else its config's, which is the only one that it can be under. */
export function balancerOf(backend: Node): Reference<BalancerArgs> | undefined {
  const parent = backend.link("configId", config);
  return namedBalancer(backend) ?? (parent && namedBalancer(parent));
}

/** The nodes of each balancer, whether or not that is in the stack. */
export function nodesByBalancer(stack: Stack): { owner?: Balancer; nodes: Node[] }[] {
  const groups = groupBy(stack.all(node), (backend) => balancerOf(backend)?.key);
  return [...groups.values()].map((nodes) => ({ owner: nodes.map(balancerOf)[0]?.node, nodes }));
}
