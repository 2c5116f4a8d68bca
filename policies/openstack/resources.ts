import type { L7PolicyV2Args } from "@pulumi/openstack/loadbalancer/l7policyV2";
import type { L7RuleV2Args } from "@pulumi/openstack/loadbalancer/l7ruleV2";
import type { ListenerArgs } from "@pulumi/openstack/loadbalancer/listener";
import type { LoadBalancerArgs } from "@pulumi/openstack/loadbalancer/loadBalancer";
import type { MemberArgs } from "@pulumi/openstack/loadbalancer/member";
import type { MembersArgs } from "@pulumi/openstack/loadbalancer/members";
import type { MonitorArgs } from "@pulumi/openstack/loadbalancer/monitor";
import type { PoolArgs } from "@pulumi/openstack/loadbalancer/pool";
import { defineResource, type Newer } from "../../src/core";
import { openstack as cloud } from "./cloud";

/** From 4.0.1 on, and the only token in 5.0.0 to 5.0.3. */
const SECOND_LOAD_BALANCER_TOKEN = "openstack:index/lbLoadbalancerV2:LbLoadbalancerV2";

const NEWER_LOAD_BALANCER_INPUTS = ["vipQosPolicyId"] as const;

export const loadBalancer = defineResource<LoadBalancerArgs & Newer<typeof NEWER_LOAD_BALANCER_INPUTS>>({
  cloud,
  types: ["openstack:loadbalancer/loadBalancer:LoadBalancer", SECOND_LOAD_BALANCER_TOKEN],
  newerThanSdk: [SECOND_LOAD_BALANCER_TOKEN, ...NEWER_LOAD_BALANCER_INPUTS],
  unconstrained: ["adminStateUp", "region", "securityGroupIds"],
});

const NEWER_LISTENER_INPUTS = [
  "alpnProtocols",
  "clientAuthentication",
  "clientCaTlsContainerRef",
  "clientCrlContainerRef",
  "hstsIncludeSubdomains",
  "hstsMaxAge",
  "hstsPreload",
  "tlsCiphers",
  "tlsVersions",
] as const;

export const listener = defineResource<ListenerArgs & Newer<typeof NEWER_LISTENER_INPUTS>>({
  cloud,
  types: ["openstack:loadbalancer/listener:Listener"],
  newerThanSdk: NEWER_LISTENER_INPUTS,
  unconstrained: ["adminStateUp", "region"],
});

const NEWER_POOL_INPUTS = [
  "alpnProtocols",
  "caTlsContainerRef",
  "crlContainerRef",
  "tags",
  "tlsCiphers",
  "tlsContainerRef",
  "tlsEnabled",
  "tlsVersions",
] as const;

export const pool = defineResource<PoolArgs & Newer<typeof NEWER_POOL_INPUTS>>({
  cloud,
  types: ["openstack:loadbalancer/pool:Pool"],
  newerThanSdk: NEWER_POOL_INPUTS,
  unconstrained: ["adminStateUp", "region"],
});

const NEWER_MONITOR_INPUTS = ["domainName", "httpVersion"] as const;

export const monitor = defineResource<MonitorArgs & Newer<typeof NEWER_MONITOR_INPUTS>>({
  cloud,
  types: ["openstack:loadbalancer/monitor:Monitor"],
  newerThanSdk: NEWER_MONITOR_INPUTS,
  unconstrained: ["adminStateUp", "region"],
});

const NEWER_MEMBER_INPUTS = ["tags"] as const;

export const member = defineResource<MemberArgs & Newer<typeof NEWER_MEMBER_INPUTS>>({
  cloud,
  types: ["openstack:loadbalancer/member:Member"],
  newerThanSdk: NEWER_MEMBER_INPUTS,
  unconstrained: ["adminStateUp", "region"],
});

export const memberList = defineResource<MembersArgs>({
  cloud,
  types: ["openstack:loadbalancer/members:Members"],
  unconstrained: ["region"],
});

const NEWER_L7_POLICY_INPUTS = ["redirectHttpCode", "redirectPrefix"] as const;

export const l7Policy = defineResource<L7PolicyV2Args & Newer<typeof NEWER_L7_POLICY_INPUTS>>({
  cloud,
  types: ["openstack:loadbalancer/l7PolicyV2:L7PolicyV2"],
  newerThanSdk: NEWER_L7_POLICY_INPUTS,
  unconstrained: ["adminStateUp", "region"],
});

export const l7Rule = defineResource<L7RuleV2Args>({
  cloud,
  types: ["openstack:loadbalancer/l7RuleV2:L7RuleV2"],
  unconstrained: ["adminStateUp", "invert", "region"],
});
