import { defineRule, defineStackRule, each, format, is, when, type Rule, type StackCheck } from "../../src/core";
import type { SharedCheck } from "./checks";
import { HAPROXY_TEMPLATE, octaviaSource } from "./evidence";
import { TLS_LISTENER_PROTOCOLS } from "./protocols";
import { listener, monitor, pool } from "./resources";

const COOKBOOK = "https://github.com/openstack/octavia/blob/master/doc/source/user/guides/basic-cookbook.rst";

const noOldTls: SharedCheck = each("tlsVersions[]", (version, report) => {
  if (version.is("TLSv1", "TLSv1.1")) report(version, 'allows TLS below 1.2. Keep only "TLSv1.2" and "TLSv1.3".');
});

const everyPoolMonitored: StackCheck = (stack, report) => {
  const monitored = new Set(stack.all(monitor).map((node) => node.reference("poolId", pool)?.key));
  // A monitor that was left out, or whose pool cannot be told, may belong to any pool.
  if (!stack.isComplete || monitored.has(undefined)) return;
  for (const node of stack.all(pool)) {
    if (node.isKnown && !monitored.has(node.self.key)) {
      report(
        node,
        "This pool has no monitor, so traffic will keep going to members that are down. Add a Monitor whose poolId is this pool's id.",
      );
    }
  }
};

export const hardeningRules: readonly Rule[] = [
  defineRule({
    name: "openstack-listener-minimum-tls",
    level: "disabled",
    resource: listener,
    description: "A listener should accept only TLS 1.2 and later.",
    why: "TLS 1.0 and 1.1 are deprecated. Without tlsVersions the cloud's default applies, which is TLS 1.2 and 1.3 unless the operator changed it.",
    enforcedBy: "nobody",
    evidence: ["https://www.rfc-editor.org/rfc/rfc8996", octaviaSource("common/config.py")],
    check: when(is("protocol", ...TLS_LISTENER_PROTOCOLS), noOldTls),
  }),
  defineRule({
    name: "openstack-pool-minimum-tls",
    level: "disabled",
    resource: pool,
    description: "A pool should speak only TLS 1.2 and later to its members.",
    why: "TLS 1.0 and 1.1 are deprecated, on the way to the members as much as at the listener.",
    enforcedBy: "nobody",
    evidence: "https://www.rfc-editor.org/rfc/rfc8996",
    check: when(is("tlsEnabled", true), noOldTls),
  }),
  defineRule({
    name: "openstack-pool-verify-members",
    level: "disabled",
    resource: pool,
    description: "A pool that encrypts traffic to its members should verify their certificates.",
    why: "Without a CA the load balancer accepts any certificate, so whoever can answer on a member's address can read the traffic.",
    enforcedBy: "nobody",
    evidence: HAPROXY_TEMPLATE,
    check: when(
      is("tlsEnabled", true),
      each("caTlsContainerRef", (authority, report) => {
        if (authority.isUnset)
          report(
            authority,
            "should be set. Without it the members' certificates are not verified, so set it to the CA that signed them.",
          );
      }),
    ),
  }),
  defineRule({
    name: "openstack-monitor-no-ping",
    level: "disabled",
    resource: monitor,
    description: "A monitor should probe the service, not just the host.",
    why: "A PING monitor keeps a member in service for as long as its host answers, even when the application is down. Operators can also switch this type off.",
    enforcedBy: "nobody",
    evidence: COOKBOOK,
    check: format(
      "type",
      (type) => type !== "PING",
      'is "PING", which passes while the application is down. Use a probe of the service, such as "HTTP" or "TCP".',
    ),
  }),
  defineStackRule({
    name: "openstack-stack-pool-monitored",
    level: "disabled",
    resources: [pool, monitor],
    description: "Every pool should have a health monitor.",
    why: "Without one, Octavia takes every member for healthy. A pool whose monitor is declared in another stack needs an exemption.",
    enforcedBy: "nobody",
    evidence: COOKBOOK,
    check: everyPoolMonitored,
  }),
];
