import type { Rule } from "../../src/core";
import { affinityRules } from "./affinity";
import { aggregationPolicyRules } from "./aggregation-policy";
import { backendGroupRules } from "./backend-groups";
import { backendServiceRules } from "./backend-service";
import { balancingRules } from "./balancing";
import { commonRules } from "./common";
import { compositeHealthRules } from "./composite-health";
import { forwardingRuleRules } from "./forwarding-rule";
import { hardeningRules } from "./hardening";
import { healthCheckRules } from "./health-check";
import { linkRules } from "./links";
import { openEnumRules } from "./open-enums";
import { portRules } from "./ports";
import { probeRules } from "./probe";
import { urlMapRules } from "./url-map";

export const gcpRules: readonly Rule[] = [
  ...commonRules,
  ...openEnumRules,
  ...aggregationPolicyRules,
  ...compositeHealthRules,
  ...healthCheckRules,
  ...probeRules,
  ...backendServiceRules,
  ...affinityRules,
  ...balancingRules,
  ...backendGroupRules,
  ...forwardingRuleRules,
  ...portRules,
  ...urlMapRules,
  ...linkRules,
  ...hardeningRules,
];
