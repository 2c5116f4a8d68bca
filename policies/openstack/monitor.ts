import { defineRule, is, onlyWhen, range, type Rule } from "../../src/core";
import { octaviaSource, providerSource, sdkDocs } from "./evidence";
import { monitor } from "./resources";

export const monitorRules: readonly Rule[] = [
  defineRule({
    name: "openstack-monitor-max-retries",
    level: "mandatory",
    resource: monitor,
    description: "A monitor's maxRetries is from 1 to 10.",
    why: "It counts the successful probes that bring a member back. The provider refuses other values from 4.1, and the API before that.",
    enforcedBy: "provider",
    evidence: providerSource("monitor"),
    check: range("maxRetries", 1, 10),
  }),
  defineRule({
    name: "openstack-monitor-http-fields",
    level: "mandatory",
    resource: monitor,
    description: "Only an HTTP or HTTPS monitor takes httpMethod, urlPath and expectedCodes.",
    why: "Octavia refuses them on every other type, even with their default values.",
    enforcedBy: "api",
    evidence: octaviaSource("api/v2/controllers/health_monitor.py"),
    check: onlyWhen(["httpMethod", "urlPath", "expectedCodes"], is("type", "HTTP", "HTTPS")),
  }),
  defineRule({
    name: "openstack-monitor-timeout-below-delay",
    level: "mandatory",
    resource: monitor,
    description: "A monitor's timeout is less than its delay.",
    why: "The provider's docs state it as a must: a longer probe is still running when the next is due. Neither the provider nor Octavia checks it.",
    enforcedBy: "nobody",
    evidence: sdkDocs("monitor"),
    check: (resource, report) => {
      const timeout = resource.get("timeout");
      const delay = resource.get("delay");
      if (timeout.integer !== undefined && delay.integer !== undefined && timeout.integer >= delay.integer) {
        report(
          timeout,
          `must be less than delay${delay.quoted}. Lower timeout or raise delay. Octavia itself accepts this, so to keep it, set this policy to "advisory" in the policy config.`,
        );
      }
    },
  }),
];
