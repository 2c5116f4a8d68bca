import { groupBy, type Field, type Stack, type StackCheck, type StackNode } from "../../src/core";
import type { Linked } from "./address";
import { EMPTY_THE_SCHEME } from "./forwarding-rule";
import { reportOtherRegion } from "./links-composite";
import {
  backendBucket,
  httpProxy,
  httpsProxy,
  regionHttpProxy,
  regionHttpsProxy,
  regionTcpProxy,
  serviceAttachment,
  sslProxy,
  targetPool,
  tcpProxy,
} from "./neighbours";
import {
  backendServices,
  forwardingRule,
  forwardingRules,
  globalForwardingRule,
  regionBackendService,
  urlMaps,
  type MapArgs,
} from "./resources";
import { isPassthrough, schemeOf } from "./service-mode";
import { ROUTE_ACTIONS } from "./url-map";
import { PROTOCOLS, SCHEMES, except } from "./values";

const httpProxies = [httpProxy, httpsProxy, regionHttpProxy, regionHttpsProxy];
const socketProxies = [tcpProxy, sslProxy, regionTcpProxy];
export const regionalTargets = [regionHttpProxy, regionHttpsProxy, regionTcpProxy, targetPool, serviceAttachment];

/** Everything on the way from a forwarding rule to a backend service. */
export const routeKinds = [
  ...forwardingRules,
  ...httpProxies,
  ...socketProxies,
  ...urlMaps,
  ...backendServices,
  backendBucket,
];

export const targetRegions: StackCheck = (stack, report) => {
  for (const rule of stack.all(forwardingRule))
    reportOtherRegion(rule.get("target"), rule.link("target", regionalTargets), report);
};

/** A known target is left to the rule's own policy. */
export const endpointHasNoScheme: StackCheck = (stack, report) => {
  for (const rule of stack.all(forwardingRules)) {
    const attachment = rule.get("target").isUnknown ? rule.link("target", serviceAttachment) : undefined;
    // Outputs may leave an empty scheme out, so here an absent one is not taken for the default.
    const hasScheme = rule.entries.some(([key, value]) => key === "loadBalancingScheme" && value.is(...SCHEMES));
    if (attachment && hasScheme) {
      report(
        schemeOf(rule),
        `must be empty when target is service attachment ${attachment.label}. ${EMPTY_THE_SCHEME}`,
      );
    }
  }
};

/** For each ipProtocol, the protocols that its service cannot have, and the one that it can. */
const PROTOCOL_CLASHES = [
  { ipProtocol: "TCP", refused: ["UDP"], allowed: '"TCP" or "UNSPECIFIED"' },
  { ipProtocol: "UDP", refused: ["TCP"], allowed: '"UDP" or "UNSPECIFIED"' },
  { ipProtocol: "L3_DEFAULT", refused: except(PROTOCOLS, "UNSPECIFIED"), allowed: '"UNSPECIFIED"' },
];

export const protocolsAgree: StackCheck = (stack, report) => {
  for (const rule of stack.all(forwardingRule)) {
    const field = rule.get("ipProtocol");
    const service = rule.link("backendService", regionBackendService);
    const clash = PROTOCOL_CLASHES.find(({ ipProtocol }) => field.is(ipProtocol));
    if (!service || !clash) continue;
    const protocol = service.get("protocol");
    const isTcpByDefault = protocol.isUnset && isPassthrough(service, service.kind);
    if (isTcpByDefault ? clash.refused.includes("TCP") : protocol.is(...clash.refused)) {
      report(
        field,
        `is "${clash.ipProtocol}", so the protocol of backend service ${service.label} must be ${clash.allowed}. Set that protocol, or change ipProtocol.`,
      );
    }
  }
};

const SERVICE_LINKS = [
  "defaultService",
  "pathMatchers[].defaultService",
  "pathMatchers[].pathRules[].service",
  "pathMatchers[].routeRules[].service",
  ...ROUTE_ACTIONS.flatMap((action) => [
    `${action}.weightedBackendServices[].backendService` as const,
    `${action}.requestMirrorPolicy.backendService` as const,
  ]),
] as const;

function servicesOf(map: StackNode<MapArgs>): Linked[] {
  const links = SERVICE_LINKS.flatMap((path): Field[] => map.all(path));
  return [...groupBy(links, (link) => link.keys[0]).values()]
    .flatMap((fields) => map.links(fields, [...backendServices, backendBucket]))
    .filter((node) => node.kind !== backendBucket);
}

/** Each backend service with the rules that reach it: of rules that are alike, one stands for all. */
function* routes(stack: Stack): Generator<[rule: Linked, service: Linked]> {
  const rules = stack.all(forwardingRules).filter((rule) => schemeOf(rule).is(...SCHEMES));
  const byMap = groupBy(rules, (rule) => rule.link("target", httpProxies)?.link("urlMap", urlMaps));
  for (const [map, sharing] of byMap) {
    const services = servicesOf(map);
    for (const [rule] of groupBy(sharing, (rule) => `${rule.identity.type} ${schemeOf(rule).text}`).values()) {
      for (const service of services) yield [rule as Linked, service];
    }
  }
  for (const rule of rules) {
    const service =
      rule.link("target", socketProxies)?.link("backendService", backendServices) ??
      rule.link("backendService", backendServices);
    if (service) yield [rule, service];
  }
}

function isManagedToClassic(rule: Linked, service: Linked): boolean {
  return schemeOf(rule).is("EXTERNAL_MANAGED") && schemeOf(service).is("EXTERNAL");
}

/** A step in the migration from the classic Application Load Balancer. */
function isClassicToManaged(rule: Linked, service: Linked): boolean {
  return (
    rule.kind === globalForwardingRule && schemeOf(rule).is("EXTERNAL") && schemeOf(service).is("EXTERNAL_MANAGED")
  );
}

export const noClassicServiceBehindManagedRule: StackCheck = (stack, report) => {
  for (const [rule, service] of routes(stack)) {
    if (isManagedToClassic(rule, service)) {
      report(
        schemeOf(service),
        `cannot be "EXTERNAL" behind forwarding rule ${rule.label}, which is "EXTERNAL_MANAGED". Give both the same loadBalancingScheme.`,
      );
    }
  }
};

export const schemesAgree: StackCheck = (stack, report) => {
  for (const [rule, service] of routes(stack)) {
    const differs = schemeOf(service).is(...SCHEMES.filter((scheme) => schemeOf(rule).isNot(scheme)));
    if (differs && !isManagedToClassic(rule, service) && !isClassicToManaged(rule, service)) {
      report(
        schemeOf(service),
        `differs from that of forwarding rule ${rule.label}, so Google will probably refuse the rule. Give both the same loadBalancingScheme.`,
      );
    }
  }
};
