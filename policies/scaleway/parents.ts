import type { ArgsOf, Field, Reference, StackNode } from "../../src/core";
import { backend, loadBalancer } from "./resources";

/** The load balancer of a backend, frontend or certificate. */
export function ownerOf<T extends { lbId: unknown }>(
  node: StackNode<T>,
): Reference<ArgsOf<typeof loadBalancer>> | undefined {
  return node.reference((node as Field).get("lbId"), loadBalancer);
}

/** The backend of a frontend or route. */
export function backendOf<T extends { backendId: unknown }>(
  node: StackNode<T>,
): StackNode<ArgsOf<typeof backend>> | undefined {
  return node.link((node as Field).get("backendId"), backend);
}
