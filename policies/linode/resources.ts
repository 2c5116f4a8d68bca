import type { InstanceArgs } from "@pulumi/linode/instance";
import type { NodeBalancerArgs } from "@pulumi/linode/nodeBalancer";
import type { NodeBalancerConfigArgs } from "@pulumi/linode/nodeBalancerConfig";
import type { NodeBalancerNodeArgs } from "@pulumi/linode/nodeBalancerNode";
import type { VpcSubnetArgs } from "@pulumi/linode/vpcSubnet";
import { defineResource, type Newer } from "../../src/core";
import { linode as cloud } from "./cloud";

/** `backendVpcs` is the name proposed to succeed `vpcs`. */
export const VPC_LISTS = ["vpcs", "backendVpcs"] as const;

const NEWER_NODE_INPUTS = ["subnetId"] as const;

export type BalancerArgs = NodeBalancerArgs & Newer<typeof VPC_LISTS>;
export type ConfigArgs = NodeBalancerConfigArgs;
export type SubnetArgs = VpcSubnetArgs;
export type NodeArgs = NodeBalancerNodeArgs & Newer<typeof NEWER_NODE_INPUTS>;

export const balancer = defineResource<BalancerArgs>({
  cloud,
  types: ["linode:index/nodeBalancer:NodeBalancer"],
  defaults: { region: "us-east" },
  newerThanSdk: VPC_LISTS,
  unconstrained: ["firewallId", "tags"],
});

export const config = defineResource<ConfigArgs>({
  cloud,
  types: ["linode:index/nodeBalancerConfig:NodeBalancerConfig"],
  defaults: { protocol: "http", port: 80 },
});

export const node = defineResource<NodeArgs>({
  cloud,
  types: ["linode:index/nodeBalancerNode:NodeBalancerNode"],
  newerThanSdk: NEWER_NODE_INPUTS,
});

export const instance = defineResource<InstanceArgs>({
  cloud,
  types: ["linode:index/instance:Instance"],
  linkedOnly: true,
});

export const subnet = defineResource<SubnetArgs>({
  cloud,
  types: ["linode:index/vpcSubnet:VpcSubnet"],
  linkedOnly: true,
});
