import type { Rule } from "../../src/core";
import { apiVersionRules } from "./api-version";
import { commonRules } from "./common";
import { hardeningRules } from "./hardening";
import { l7PolicyRules } from "./l7-policy";
import { l7RuleRules } from "./l7-rule";
import { linkRules } from "./links";
import { driverRules } from "./links-drivers";
import { duplicateRules } from "./links-duplicates";
import { listenerRules } from "./listener";
import { listenerHeaderRules } from "./listener-headers";
import { listenerTlsRules } from "./listener-tls";
import { loadBalancerRules } from "./load-balancer";
import { memberRules } from "./member";
import { monitorRules } from "./monitor";
import { monitorHttpRules } from "./monitor-http";
import { poolRules } from "./pool";
import { poolPersistenceRules } from "./pool-persistence";
import { poolTlsRules } from "./pool-tls";

export const openstackRules: readonly Rule[] = [
  ...loadBalancerRules,
  ...listenerRules,
  ...listenerTlsRules,
  ...listenerHeaderRules,
  ...poolRules,
  ...poolPersistenceRules,
  ...poolTlsRules,
  ...monitorRules,
  ...monitorHttpRules,
  ...memberRules,
  ...l7PolicyRules,
  ...l7RuleRules,
  ...commonRules,
  ...apiVersionRules,
  ...linkRules,
  ...duplicateRules,
  ...driverRules,
  ...hardeningRules,
];
