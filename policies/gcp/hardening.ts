import { defineRule, defineStackRule, ifUnset, type Field, type Rule } from "../../src/core";
import { guide, sdkDocs } from "./evidence";
import { byStack, byText, groupKinds, isProbed, type Group, type GroupCheck } from "./groups";
import { httpsProxy, regionHttpsProxy, regionSslPolicy, sslPolicy, sslProxy, targetPool } from "./neighbours";
import { backendServices, type ServiceArgs } from "./resources";
import { TLS_PROTOCOLS } from "./values";

const SSL_POLICIES = guide("ssl-policies-concepts");
const UNCHECKED = "is not set, so traffic will keep going to backends that are down. Set it to the id of";

/** Serverless and internet NEGs do not have these settings, and an unknown group may be one of those. */
function mayBeHardened(service: Field<ServiceArgs>, groups: readonly Group[]): boolean {
  return service.get("backends").isUnset || groups.some(isProbed);
}

const serviceIsMonitored: GroupCheck = (service, groups, report) => {
  const link = service.get("healthChecks");
  if (link.isUnset && service.get("haPolicy").isUnset && mayBeHardened(service, groups))
    report(link, `${UNCHECKED} a health check.`);
};

const VERIFIERS = [
  "tlsSettings.authenticationConfig",
  "tlsSettings.identity",
  "securitySettings.clientTlsPolicy",
] as const;

const certificateIsVerified: GroupCheck = (service, groups, report) => {
  const isUnverified =
    service.get("protocol").is(...TLS_PROTOCOLS) && VERIFIERS.every((path) => service.get(path).isUnset);
  if (isUnverified && mayBeHardened(service, groups)) {
    report(
      service.get(VERIFIERS[0]),
      "is not set, so with this protocol the load balancer accepts any certificate from a backend. Set it to a BackendAuthenticationConfig that holds your trust config.",
    );
  }
};

export const hardeningRules: readonly Rule[] = [
  defineRule({
    name: "gcp-ssl-policy-minimum-tls",
    level: "disabled",
    resource: [sslPolicy, regionSslPolicy],
    description: "An SSL policy should accept only TLS 1.2 and later.",
    why: "TLS 1.0 and 1.1 are deprecated, and 1.0 is the default minimum. The profile RESTRICTED passes whatever its minimum: its ciphers need TLS 1.2.",
    enforcedBy: "nobody",
    evidence: SSL_POLICIES,
    check: (policy, report) => {
      const version = policy.get("minTlsVersion");
      if ((version.isUnset || version.is("TLS_1_0", "TLS_1_1")) && policy.get("profile").isNot("RESTRICTED")) {
        report(version, 'lets clients use TLS below 1.2, as its default does. Set it to "TLS_1_2".');
      }
    },
  }),
  defineRule({
    name: "gcp-target-proxy-minimum-tls",
    level: "disabled",
    resource: [httpsProxy, regionHttpsProxy, sslProxy],
    description: "A proxy that terminates TLS should have an SSL policy.",
    why: "Without one, Google accepts TLS 1.0 and its widest set of ciphers.",
    enforcedBy: "nobody",
    evidence: SSL_POLICIES,
    check: ifUnset(
      "sslPolicy",
      'is not set, so clients can use TLS below 1.2. Set it to the id of an SSL policy whose minTlsVersion is "TLS_1_2".',
    ),
  }),
  defineRule({
    name: "gcp-target-pool-monitored",
    level: "disabled",
    resource: targetPool,
    description: "A target pool should have a health check.",
    why: "Without one, every instance counts as healthy.",
    enforcedBy: "nobody",
    evidence: sdkDocs("targetpool"),
    check: ifUnset("healthChecks", `${UNCHECKED} an HttpHealthCheck.`),
  }),
  defineRule({
    name: "gcp-backend-service-monitored",
    level: "disabled",
    resource: backendServices,
    description: "A backend service should have a health check, even before it has backends.",
    why: "Backends that a controller adds later need one too. A service whose groups are unknown, serverless or on the internet passes, and so does one with haPolicy.",
    enforcedBy: "nobody",
    evidence: guide("health-check-concepts"),
    check: byText(serviceIsMonitored),
  }),
  defineStackRule({
    name: "gcp-stack-backend-certificate",
    level: "disabled",
    resources: [...backendServices, ...groupKinds],
    description: "A backend service that speaks TLS should verify its backends' certificates.",
    why: "By default Google accepts any certificate from an instance group or a zonal NEG. A workload identity or a service mesh's client TLS policy also counts as verifying. Other groups pass, and a classic load balancer has to be migrated before it can verify.",
    enforcedBy: "nobody",
    evidence: guide("backend-authenticated-tls-backend-mtls"),
    check: byStack(certificateIsVerified),
  }),
];
