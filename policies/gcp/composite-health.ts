import { defineRule, each, ifUnset, maxItems, required, type Check, type Path, type Rule } from "../../src/core";
import { addressOf, leavesRegion } from "./address";
import { apiReference, providerSource } from "./evidence";
import { compositeHealthCheck, healthSource } from "./resources";

const SOURCES = apiReference("regionHealthSources");
const COMPOSITES = apiReference("regionCompositeHealthChecks");

function regionalLinks<T>(...paths: Path<T>[]): Check<T> {
  return each(paths, (link, report) => {
    if (addressOf(link)?.scope === "global") {
      report(link, "must name a regional resource, not a global one. Use one in this resource's region.");
    } else if (leavesRegion(link)) {
      report(link, "must name a resource in this resource's own region. Use one there, or change region.");
    }
  });
}

export const compositeHealthRules: readonly Rule[] = [
  defineRule({
    name: "gcp-health-source-required",
    level: "mandatory",
    resource: healthSource,
    description: "A health source must have a region, a type, a backend service and an aggregation policy.",
    why: "The SDK marks sources and healthAggregationPolicy as optional, but Google needs both. The provider itself asks for region and sourceType.",
    enforcedBy: ["api", "provider"],
    evidence: [SOURCES, providerSource("region_health_source")],
    check: [
      required("region"),
      ifUnset("sourceType", 'is required. Set it to "BACKEND_SERVICE".'),
      ifUnset("sources", "is required. Set it to the id of a RegionBackendService."),
      ifUnset("healthAggregationPolicy", "is required. Set it to the id of a RegionHealthAggregationPolicy."),
    ],
  }),
  defineRule({
    name: "gcp-health-source-link-region",
    level: "mandatory",
    resource: healthSource,
    description: "A health source must link to resources in its own region.",
    why: "Google requires the backend service and the aggregation policy to be regional, and in the source's region.",
    enforcedBy: "api",
    evidence: SOURCES,
    check: regionalLinks("sources", "healthAggregationPolicy"),
  }),
  defineRule({
    name: "gcp-composite-health-check-required",
    level: "mandatory",
    resource: compositeHealthCheck,
    description: "A composite health check must have a region, a destination and 1 to 10 sources.",
    why: "The SDK marks healthSources as optional, but Google needs at least one. The provider itself checks the rest.",
    enforcedBy: ["api", "provider"],
    evidence: [COMPOSITES, providerSource("region_composite_health_check")],
    check: [
      required("region"),
      ifUnset("healthDestination", "is required. Set it to the id of an internal ForwardingRule."),
      ifUnset("healthSources", "must have 1 to 10 entries. Add the id of a RegionHealthSource."),
      maxItems("healthSources", 10),
    ],
  }),
  defineRule({
    name: "gcp-composite-health-check-link-region",
    level: "mandatory",
    resource: compositeHealthCheck,
    description: "A composite health check must link to resources in its own region.",
    why: "Google requires the health sources and the destination to be regional, and in the check's region.",
    enforcedBy: "api",
    evidence: COMPOSITES,
    check: regionalLinks("healthSources[]", "healthDestination"),
  }),
];
