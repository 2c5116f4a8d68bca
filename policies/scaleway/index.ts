import type { Rule } from "../../src/core";
import { aclRules } from "./acl";
import { aclMatchRules } from "./acl-match";
import { backendRules } from "./backend";
import { backendDurationRules } from "./backend-durations";
import { backendFailoverRules } from "./backend-failover";
import { backendHealthCheckRules } from "./backend-health-check";
import { backendLimitRules } from "./backend-limits";
import { backendProxyRules } from "./backend-proxy";
import { backendSessionRules } from "./backend-sessions";
import { certificateRules } from "./certificate";
import { frontendRules } from "./frontend";
import { hardeningRules } from "./hardening";
import { linkRules } from "./links";
import { protocolLinkRules } from "./links-protocols";
import { zoneLinkRules } from "./links-zones";
import { loadBalancerRules } from "./load-balancer";
import { attachmentRules } from "./private-network";
import { routeRules } from "./route";

export const scalewayRules: readonly Rule[] = [
  ...backendRules,
  ...backendDurationRules,
  ...backendFailoverRules,
  ...backendHealthCheckRules,
  ...backendLimitRules,
  ...backendProxyRules,
  ...backendSessionRules,
  ...loadBalancerRules,
  ...attachmentRules,
  ...frontendRules,
  ...aclRules,
  ...aclMatchRules,
  ...routeRules,
  ...certificateRules,
  ...linkRules,
  ...protocolLinkRules,
  ...zoneLinkRules,
  ...hardeningRules,
];
