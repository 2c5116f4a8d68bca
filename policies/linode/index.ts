import type { Rule } from "../../src/core";
import { balancerRules } from "./balancer";
import { configRules } from "./config";
import { configHealthRules } from "./config-health";
import { configTlsRules } from "./config-tls";
import { hardeningRules } from "./hardening";
import { linkRules } from "./links";
import { networkLinkRules } from "./links-network";
import { nodeRules } from "./node";

export const linodeRules: readonly Rule[] = [
  ...balancerRules,
  ...configRules,
  ...configTlsRules,
  ...configHealthRules,
  ...nodeRules,
  ...linkRules,
  ...networkLinkRules,
  ...hardeningRules,
];
