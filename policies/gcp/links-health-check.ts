import type { Field, StackCheck } from "../../src/core";
import { addressOf, lastSegment, regionOf, regionsDiffer, type Linked } from "./address";
import { isGiven } from "./checks";
import { describe, type Group, type GroupCheck } from "./groups";
import { legacyHttpCheck, legacyHttpsCheck, targetPool } from "./neighbours";
import { BLOCKS, inBlocks } from "./probe";
import {
  backendService,
  backendServices,
  healthCheck,
  healthChecks,
  regionBackendService,
  regionHealthCheck,
} from "./resources";
import { isPassthrough, schemeOf } from "./service-mode";

const DEFAULT_TIMEOUT = 30;

function nameOf(check: Linked | undefined): string {
  return check ? `health check ${check.label}` : "a health check";
}

export const passthroughCheckHasPort: StackCheck = (stack, report) => {
  for (const service of stack.all(regionBackendService)) {
    const check = isPassthrough(service, service.kind) ? service.link("healthChecks", healthChecks) : undefined;
    if (check && inBlocks(BLOCKS, "portSpecification").some((path) => check.get(path).is("USE_SERVING_PORT"))) {
      report(
        service.get("healthChecks"),
        `names ${nameOf(check)}, whose portSpecification cannot be "USE_SERVING_PORT" for a passthrough service. Give the check a fixed port.`,
      );
    }
  }
};

export const noSourceRegions: StackCheck = (stack, report) => {
  for (const service of stack.all(backendServices)) {
    const check = service.link("healthChecks", healthCheck);
    if (check?.get("sourceRegions").isSet) {
      report(
        service.get("healthChecks"),
        `names ${nameOf(check)}, which has sourceRegions and so serves only DNS routing policies. Use a check without sourceRegions.`,
      );
    }
  }
};

export const noLegacyCheckOnTcp: StackCheck = (stack, report) => {
  for (const service of stack.all(backendServices)) {
    const link = service.get("healthChecks");
    const check = service.link(link, legacyHttpCheck);
    if (service.get("protocol").is("TCP") && (check ?? addressOf(link)?.collection === "httpHealthChecks")) {
      report(
        link,
        `names ${nameOf(check)} of the legacy type HttpHealthCheck, which is not allowed when protocol is "TCP". Use a HealthCheck.`,
      );
    }
  }
};

export const targetPoolCheckIsLegacy: StackCheck = (stack, report) => {
  const wrongKinds = [...healthChecks, legacyHttpsCheck];
  const legacy = stack.all(legacyHttpCheck).map((check) => check.get("name"));
  const legacyNames = new Set(legacy.map(({ text }) => text));
  const mayBeAnyName = legacy.some(({ isUnknown }) => isUnknown);
  const mayNameLegacy = (field: Field): boolean =>
    field.isUnknown ? legacy.length > 0 : field.isSet && (mayBeAnyName || legacyNames.has(lastSegment(field)));
  for (const pool of stack.all(targetPool)) {
    const link = pool.get("healthChecks");
    const collection = addressOf(link)?.collection;
    const linked = pool.link(link, wrongKinds);
    // The provider looks for a legacy check of the link's last segment, whatever the link was made from.
    const name = lastSegment(link);
    if (collection === "httpHealthChecks" || mayNameLegacy(link.isUnknown && linked ? linked.get("name") : link))
      continue;
    const source = pool.source(link, wrongKinds);
    const check = name !== undefined && source?.get("name").is(name) ? source : linked;
    if (check ?? (collection === "healthChecks" || collection === "httpsHealthChecks")) {
      report(
        link,
        `names ${nameOf(check)} of the wrong type: a target pool takes only the legacy type HttpHealthCheck. Use one of those, or use a RegionBackendService in place of the pool.`,
      );
    }
  }
};

export const regionalCheckInRegion: StackCheck = (stack, report) => {
  for (const service of stack.all(backendServices)) {
    const link: Field = service.get("healthChecks");
    const check = service.link(link, regionHealthCheck);
    const region = check ? regionOf(check) : addressOf(link)?.region;
    if (service.kind === backendService && (check ?? region)) {
      report(
        link,
        `names ${nameOf(check)} of the regional type, which Google will probably refuse on a global service. Use a global HealthCheck.`,
      );
    } else if (regionsDiffer(region, regionOf(service))) {
      report(
        link,
        `names ${nameOf(check)} in another region, which Google will probably refuse. Give both the same region.`,
      );
    }
  }
};

function isServerless({ sort, node }: Group): boolean {
  return sort === "regional NEG" && node?.get("networkEndpointType").is("SERVERLESS") === true;
}

export const unprobedGroupHasNoCheck: GroupCheck = (service, groups, report) => {
  // In a service mesh, the Envoy proxies probe an internet NEG themselves.
  const isOutsideMesh = schemeOf(service).isNot("INTERNAL_SELF_MANAGED");
  const group = groups.find((one) => isServerless(one) || (isOutsideMesh && one.sort === "global internet NEG"));
  const link = service.get("healthChecks");
  if (group && isGiven(link)) {
    report(
      link,
      `is not allowed when backends include ${describe(group)}: Google probes no serverless or global internet NEG. Remove healthChecks.`,
    );
  }
};

export const serverlessKeepsTimeout: GroupCheck = (service, groups, report) => {
  const group = groups.find(isServerless);
  const timeout = service.get("timeoutSec");
  if (group && timeout.integer && timeout.integer !== DEFAULT_TIMEOUT) {
    report(
      timeout,
      `cannot be changed${timeout.quoted} when backends include ${describe(group)}, which is serverless. Remove it, and set the timeout on the serverless service itself.`,
    );
  }
};
