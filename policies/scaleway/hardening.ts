import { defineRule, each, type Rule } from "../../src/core";
import { API_TYPES, reference } from "./evidence";
import { backend, loadBalancer } from "./resources";

export const hardeningRules: readonly Rule[] = [
  defineRule({
    name: "scaleway-loadbalancer-minimum-tls",
    level: "disabled",
    resource: loadBalancer,
    description: "A load balancer should accept only TLS 1.2 and later.",
    why: "The old compatibility level admits TLS 1.0 and 1.1, which RFC 8996 retires. The default level does not.",
    enforcedBy: "nobody",
    evidence: [API_TYPES, "https://www.rfc-editor.org/rfc/rfc8996"],
    check: each("sslCompatibilityLevel", (level, report) => {
      if (level.is("ssl_compatibility_level_old")) {
        report(
          level,
          'lets clients use TLS below 1.2. Set it to "ssl_compatibility_level_intermediate" or "ssl_compatibility_level_modern".',
        );
      }
    }),
  }),
  defineRule({
    name: "scaleway-backend-verify-certificate",
    level: "disabled",
    resource: backend,
    description: "A backend that re-encrypts traffic should verify its servers' certificates.",
    why: "Without the check, whoever can answer at a server's address can read the traffic.",
    enforcedBy: "nobody",
    evidence: reference("configuring-backends"),
    check: (resource, report) => {
      const flag = resource.get("ignoreSslServerVerify");
      if (flag.is(true) && resource.get("sslBridging").is(true)) {
        report(
          flag,
          "is true, so sslBridging accepts any certificate from the servers. Remove it, and give the servers certificates from a trusted authority.",
        );
      }
    },
  }),
];
