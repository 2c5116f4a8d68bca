import { defineRule, groupBy, repeats, type Check, type Field, type Rule } from "../../src/core";
import { gcp } from "./cloud";
import { apiReference, providerBug, providerSource, sdkDocs } from "./evidence";
import { byText, describe, isProbed, type Group, type GroupCheck } from "./groups";
import { backendService, backendServices, regionBackendService, type ServiceArgs } from "./resources";

export const zonalNegMode: GroupCheck = (_service, groups, report, kind) => {
  const negs = groupBy(groups, (group) => (group.sort === "zonal NEG" ? group.backends : undefined));
  for (const [backends, sharing] of negs) {
    const modes = backends.map((backend): Field => backend.get("balancingMode"));
    // A regional service's default mode depends on the provider's version.
    const isUtilization = (mode: Field): boolean =>
      mode.is("UTILIZATION") || (mode.isAbsent && kind === backendService);
    // Each NEG takes one of these backends, so one is left with UTILIZATION when too few have another mode.
    const wrong = modes.filter(isUtilization);
    if (wrong[0] && modes.length - wrong.length < sharing.length) {
      report(
        wrong[0],
        `cannot be "UTILIZATION", the default, for ${describe(sharing[0] as Group)}. Use "RATE" with maxRatePerEndpoint for HTTP, "CONNECTION" with maxConnectionsPerEndpoint for a TCP or SSL proxy, or "CONNECTION" alone on a passthrough service.`,
      );
    }
  }
};

export const probedGroupHasCheck: GroupCheck = (service, groups, report) => {
  const group = groups.find(isProbed);
  const link = service.get("healthChecks");
  if (group && link.isUnset && service.get("haPolicy").isUnset) {
    report(link, `is required when backends include ${describe(group)}. Set it to the id of a health check.`);
  }
};

export const groupsOfOneSort: GroupCheck = (service, groups, report) => {
  const instances = groups.find(({ sort }) => sort === "instance group");
  const neg = groups.find(({ sort }) => sort !== "instance group");
  if (instances && neg) {
    report(
      service.get("backends"),
      `mixes ${describe(instances)} with ${describe(neg)}, which Google may refuse. Put instance groups and NEGs in separate backend services.`,
    );
  }
};

export const internalProxyHasCapacity: GroupCheck = (service, groups, report, kind) => {
  if (kind !== regionBackendService || !service.get("loadBalancingScheme").is("INTERNAL_MANAGED")) return;
  const scalers = service.all("backends[].capacityScaler");
  if (scalers[0] && groups.filter(isProbed).length === scalers.length && scalers.every((scaler) => scaler.isUnset)) {
    report(
      scalers[0],
      "is 0 or not set on every backend, and a regional service defaults it to 0, so the backends may get no traffic. Set it to 1.",
    );
  }
};

const noGroupTwice: Check<ServiceArgs> = (service, report) => {
  const keyOf = ({ text }: Field): string | undefined => (text ? (gcp.normalizeId(text) ?? text) : undefined);
  for (const [later, first] of repeats(service.all("backends[].group"), keyOf)) {
    report(later, `repeats ${first.path}, which Google may refuse. List each group once.`);
  }
};

export const backendGroupRules: readonly Rule[] = [
  defineRule({
    name: "gcp-backend-service-zonal-neg-mode",
    level: "mandatory",
    resource: backendServices,
    description: "A zonal NEG must not balance by UTILIZATION.",
    why: "Google cannot measure an endpoint's utilization, and refuses the mode during the update. It is the provider's default.",
    enforcedBy: "api",
    evidence: providerBug(9400),
    check: byText(zonalNegMode),
  }),
  defineRule({
    name: "gcp-backend-service-health-check",
    level: "mandatory",
    resource: backendServices,
    description: "A service with instance groups or zonal NEGs must have a health check.",
    why: "Google requires one for these backends, unless the service has haPolicy.",
    enforcedBy: "api",
    evidence: apiReference("backendServices"),
    check: byText(probedGroupHasCheck),
  }),
  defineRule({
    name: "gcp-backend-service-groups",
    level: "advisory",
    resource: backendServices,
    description: "A service should list each group once, and not mix instance groups with NEGs.",
    why: "The provider's docs rule out both, though nothing checks them before the update.",
    enforcedBy: "unconfirmed",
    evidence: sdkDocs("backendservice"),
    check: [noGroupTwice, byText(groupsOfOneSort)],
  }),
  defineRule({
    name: "gcp-backend-service-no-capacity",
    level: "advisory",
    resource: regionBackendService,
    description: "A regional INTERNAL_MANAGED service should give its instance groups or zonal NEGs some capacity.",
    why: "The provider sends an absent capacityScaler as 0, which drains the backend, and under this scheme does not check the sum.",
    enforcedBy: "unconfirmed",
    evidence: providerSource("region_backend_service"),
    check: byText(internalProxyHasCapacity),
  }),
];
