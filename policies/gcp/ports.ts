import {
  atMostOne,
  choices,
  defineRule,
  format,
  maxItems,
  where,
  type Check,
  type Field,
  type Rule,
} from "../../src/core";
import { hasGiven, hasScheme, hasValue, ifGiven, isGiven } from "./checks";
import { apiReference, providerSource, pullRequest } from "./evidence";
import { forwardingRule, forwardingRules, type RuleArgs } from "./resources";
import { MANAGED_SCHEMES, PORTLESS_PROTOCOLS } from "./values";

const API = apiReference("forwardingRules");

const PORT_FIELDS = ["ports", "portRange", "allPorts"] as const;

function isPortOrRange(text: string): boolean {
  const [, low, high = low] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  return Number(low) >= 1 && Number(low) <= Number(high) && Number(high) <= 65535;
}

function isOff(field: Field): boolean {
  return field.isUnset || field.is(false);
}

const somePorts: Check<RuleArgs> = (rule, report) => {
  if (PORT_FIELDS.every((path) => isOff(rule.get(path)))) {
    report(
      rule.get("ports"),
      'or allPorts is required on a TCP or UDP rule whose loadBalancingScheme is "INTERNAL". List up to 5 ports, or set allPorts to true.',
    );
  }
};

const everyPort: Check<RuleArgs> = (rule, report) => {
  const allPorts = rule.get("allPorts");
  if (isOff(allPorts))
    report(allPorts, 'must be true when ipProtocol is "L3_DEFAULT". Set it, in place of ports or portRange.');
};

export const portRules: readonly Rule[] = [
  defineRule({
    name: "gcp-forwarding-rule-ports-exclusive",
    level: "mandatory",
    resource: forwardingRule,
    description: "A forwarding rule must have at most one of ports, portRange and allPorts.",
    why: "They are three ways to select ports, and Google refuses two of them together.",
    enforcedBy: "api",
    evidence: API,
    check: atMostOne(PORT_FIELDS, { counts: isGiven }),
  }),
  defineRule({
    name: "gcp-forwarding-rule-ports-required",
    level: "mandatory",
    resource: forwardingRule,
    description: "An INTERNAL TCP or UDP rule to a backend service must say which ports it forwards.",
    why: "All three port fields are optional in the SDK, but Google refuses an internal passthrough rule that has none.",
    enforcedBy: "api",
    evidence: pullRequest("terraform-google-modules/terraform-google-lb-internal", 30),
    check: where(
      hasScheme("INTERNAL"),
      where(hasGiven("backendService"), where(hasValue("ipProtocol", "TCP", "UDP"), somePorts)),
    ),
  }),
  defineRule({
    name: "gcp-forwarding-rule-ports-protocol",
    level: "mandatory",
    resource: forwardingRules,
    description: "A forwarding rule's ports must fit its ipProtocol.",
    why: "ESP, AH and ICMP have no ports. L3_DEFAULT forwards everything, and needs allPorts.",
    enforcedBy: "api",
    evidence: API,
    check: [
      where(
        hasValue("ipProtocol", ...PORTLESS_PROTOCOLS),
        ifGiven(
          PORT_FIELDS,
          `is not allowed when ipProtocol is ${choices(PORTLESS_PROTOCOLS)}, which have no ports. Remove it.`,
        ),
      ),
      where((rule, kind) => kind === forwardingRule && rule.get("ipProtocol").is("L3_DEFAULT"), everyPort),
    ],
  }),
  defineRule({
    name: "gcp-forwarding-rule-ports-count",
    level: "mandatory",
    resource: forwardingRule,
    description: "A forwarding rule must list at most 5 ports.",
    why: "For more, use allPorts, a portRange on an external rule, or several rules that share an address.",
    enforcedBy: "provider",
    evidence: providerSource("forwarding_rule"),
    check: maxItems("ports", 5),
  }),
  defineRule({
    name: "gcp-forwarding-rule-port-format",
    level: "mandatory",
    resource: forwardingRules,
    description: "A portRange, and each of ports, must be one port or one ascending range.",
    why: "They are strings that the provider passes on unchecked, so a list with commas fails during the update.",
    enforcedBy: "api",
    evidence: API,
    check: format(
      ["portRange", "ports[]"],
      isPortOrRange,
      'must be one port from 1 to 65535, or one range with the lower port first. Write it like "443" or "8000-8080".',
    ),
  }),
  defineRule({
    name: "gcp-forwarding-rule-ports-scheme",
    level: "advisory",
    resource: forwardingRule,
    description: "A forwarding rule should use the port field that is meant for its scheme.",
    why: "Google documents ports and allPorts for passthrough load balancers, and portRange for all but the internal passthrough one.",
    enforcedBy: "unconfirmed",
    evidence: API,
    check: [
      where(
        hasScheme("INTERNAL"),
        ifGiven(
          "portRange",
          'is not meant for loadBalancingScheme "INTERNAL", so Google may refuse it. Use ports or allPorts.',
        ),
      ),
      where(
        hasScheme(...MANAGED_SCHEMES),
        ifGiven(
          ["ports", "allPorts"],
          "is not meant for a managed loadBalancingScheme, so Google may refuse it. Use portRange with one port.",
        ),
      ),
    ],
  }),
];
