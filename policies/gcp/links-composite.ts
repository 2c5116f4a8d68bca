import { groupBy, type Field, type Report, type StackCheck, type StackNode } from "../../src/core";
import { addressOf, leavesRegion, regionOf, regionsDiffer, type Linked } from "./address";
import { describe, linkedGroups, type Group } from "./groups";
import {
  aggregationPolicy,
  backendService,
  compositeHealthCheck,
  forwardingRule,
  globalForwardingRule,
  healthSource,
  regionBackendService,
  type ServiceArgs,
} from "./resources";
import { SCHEMES, except } from "./values";

const OTHER_SCHEMES = except(SCHEMES, "INTERNAL", "INTERNAL_MANAGED");
const NOT_INTERNAL =
  'whose loadBalancingScheme must be "INTERNAL" or "INTERNAL_MANAGED" to be used here. Use an internal one, or change its loadBalancingScheme.';

/** A link whose own text shows the fault is left to the resource's rules, here and in `reportGlobal`. */
export function reportOtherRegion(link: Field, other: Linked | undefined, report: Report): void {
  if (other && !leavesRegion(link) && regionsDiffer(regionOf(link.root), regionOf(other))) {
    report(link, `names ${other.label}, which must be in this resource's region. Give both the same region.`);
  }
}

function reportGlobal(link: Field, other: Linked | undefined, instead: string, report: Report): void {
  if (other && addressOf(link)?.scope !== "global")
    report(link, `names ${other.label}, which is global. Use a ${instead} in this resource's region.`);
}

export const healthSourceRegions: StackCheck = (stack, report) => {
  for (const source of stack.all(healthSource)) {
    const service = source.get("sources");
    reportOtherRegion(
      source.get("healthAggregationPolicy"),
      source.link("healthAggregationPolicy", aggregationPolicy),
      report,
    );
    reportOtherRegion(service, source.link(service, regionBackendService), report);
    reportGlobal(service, source.link(service, backendService), "RegionBackendService", report);
  }
};

export const compositeRegions: StackCheck = (stack, report) => {
  for (const check of stack.all(compositeHealthCheck)) {
    const destination = check.get("healthDestination");
    reportOtherRegion(destination, check.link(destination, forwardingRule), report);
    reportGlobal(destination, check.link(destination, globalForwardingRule), "ForwardingRule", report);
    const links = check.all("healthSources[]");
    const known = new Map(links.map((link) => [check.link(link, healthSource), link]));
    for (const source of check.links(links, healthSource)) {
      reportOtherRegion(known.get(source) ?? check.get("healthSources"), source, report);
    }
  }
};

export const destinationIsInternal: StackCheck = (stack, report) => {
  for (const check of stack.all(compositeHealthCheck)) {
    const rule = check.link("healthDestination", forwardingRule);
    if (rule?.get("loadBalancingScheme").is("", ...OTHER_SCHEMES)) {
      report(check.get("healthDestination"), `names forwarding rule ${rule.label}, ${NOT_INTERNAL}`);
    }
  }
};

function isForeign({ sort, node }: Group): boolean {
  if (sort !== "zonal NEG") return sort !== "instance group";
  return node?.get("networkEndpointType").or("").isNot("", "GCE_VM_IP", "GCE_VM_IP_PORT") === true;
}

function faultsAsSource(service: StackNode<ServiceArgs>): string[] {
  const foreign = linkedGroups(service).find(isForeign);
  return [
    service.get("loadBalancingScheme").is(...OTHER_SCHEMES) && NOT_INTERNAL,
    service.get("haPolicy").isSet &&
      "which has haPolicy and so reports no health. Use another service, or remove haPolicy.",
    foreign &&
      `whose backends include ${describe(foreign)}. Use a service that has only instance groups, or zonal NEGs whose networkEndpointType is "GCE_VM_IP" or "GCE_VM_IP_PORT".`,
  ].filter((fault) => typeof fault === "string");
}

export const sourceServiceReportsHealth: StackCheck = (stack, report) => {
  const sources = stack.all(healthSource).filter((source) => source.get("sourceType").is("BACKEND_SERVICE"));
  for (const [service, sharing] of groupBy(sources, (source) => source.link("sources", regionBackendService))) {
    for (const fault of faultsAsSource(service)) {
      for (const source of sharing) report(source.get("sources"), `names backend service ${service.label}, ${fault}`);
    }
  }
};
