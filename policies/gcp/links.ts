import { defineStackRule, type Rule } from "../../src/core";
import { groupsOfOneSort, internalProxyHasCapacity, probedGroupHasCheck, zonalNegMode } from "./backend-groups";
import { apiReference, bugReport, providerBug, pullRequest, sdkDocs } from "./evidence";
import { beyondText, byStack, groupKinds } from "./groups";
import {
  compositeRegions,
  destinationIsInternal,
  healthSourceRegions,
  sourceServiceReportsHealth,
} from "./links-composite";
import {
  endpointHasNoScheme,
  noClassicServiceBehindManagedRule,
  protocolsAgree,
  regionalTargets,
  routeKinds,
  schemesAgree,
  targetRegions,
} from "./links-frontend";
import {
  noLegacyCheckOnTcp,
  noSourceRegions,
  passthroughCheckHasPort,
  regionalCheckInRegion,
  serverlessKeepsTimeout,
  targetPoolCheckIsLegacy,
  unprobedGroupHasNoCheck,
} from "./links-health-check";
import { legacyHttpCheck, legacyHttpsCheck, targetPool } from "./neighbours";
import {
  aggregationPolicy,
  backendServices,
  compositeHealthCheck,
  forwardingRules,
  healthChecks,
  healthSource,
  regionHealthCheck,
} from "./resources";

export const linkRules: readonly Rule[] = [
  defineStackRule({
    name: "gcp-stack-composite-health",
    level: "mandatory",
    resources: [
      aggregationPolicy,
      healthSource,
      compositeHealthCheck,
      ...backendServices,
      ...forwardingRules,
      ...groupKinds,
    ],
    description: "Health sources and composite health checks must link internal resources of their own region.",
    why: "Google refuses the link during the update. A health source shares its region with its policy and its service, and a composite check with its sources and its destination. The service is regional, INTERNAL or INTERNAL_MANAGED, has no haPolicy, and has only instance groups or zonal NEGs of VMs. The destination is a regional INTERNAL or INTERNAL_MANAGED forwarding rule, so the default scheme fails.",
    enforcedBy: "api",
    evidence: [apiReference("regionHealthSources"), apiReference("regionCompositeHealthChecks")],
    check: [healthSourceRegions, compositeRegions, sourceServiceReportsHealth, destinationIsInternal],
  }),
  defineStackRule({
    name: "gcp-stack-forwarding",
    level: "mandatory",
    resources: [...routeKinds, ...regionalTargets],
    description: "A forwarding rule must fit the target and the backend services that it reaches.",
    why: "The rule is created last, so Google refuses it when all else exists. An EXTERNAL_MANAGED rule cannot reach an EXTERNAL service, whether through a proxy or a URL map. A TCP rule cannot feed a UDP service, nor the reverse, and L3_DEFAULT needs the protocol UNSPECIFIED. A regional target is in the rule's region, and a rule that targets a new service attachment has an empty scheme.",
    enforcedBy: "api",
    evidence: [
      apiReference("forwardingRules"),
      bugReport("GoogleCloudPlatform/cloud-foundation-fabric", 1065),
      bugReport("PaloAltoNetworks/terraform-google-swfw-modules", 72),
      bugReport("pulumi/pulumi-gcp", 840),
    ],
    check: [noClassicServiceBehindManagedRule, protocolsAgree, targetRegions, endpointHasNoScheme],
  }),
  defineStackRule({
    name: "gcp-stack-health-checks",
    level: "mandatory",
    resources: [...backendServices, ...healthChecks, legacyHttpCheck, legacyHttpsCheck, targetPool],
    description: "A backend service or target pool must link a health check that it can use.",
    why: "Google refuses the link during the update. A passthrough service cannot use USE_SERVING_PORT, no service can use a check with sourceRegions, and a TCP service cannot use a legacy HttpHealthCheck. A target pool takes nothing but that legacy type, and answers any other with a misleading 404.",
    enforcedBy: "api",
    evidence: [
      apiReference("healthChecks"),
      bugReport("hashicorp/terraform", 11872),
      bugReport("GoogleCloudPlatform/deploymentmanager-samples", 469),
    ],
    check: [passthroughCheckHasPort, noSourceRegions, noLegacyCheckOnTcp, targetPoolCheckIsLegacy],
  }),
  defineStackRule({
    name: "gcp-stack-backends",
    level: "mandatory",
    resources: [...backendServices, ...groupKinds],
    description: "A backend service's settings must suit the groups behind it.",
    why: "Google refuses the service during the update. A serverless NEG takes no health check and no timeoutSec, and a global internet NEG takes a health check only in a service mesh. Instance groups and zonal NEGs need a health check, and a zonal NEG cannot balance by UTILIZATION; where a link's own text shows the sort of group, the service's policies report these two.",
    enforcedBy: "api",
    evidence: [
      apiReference("backendServices"),
      bugReport("pulumi/pulumi-gcp", 380),
      pullRequest("terraform-google-modules/terraform-google-lb-http", 358),
      "https://cloud.google.com/service-mesh/legacy/load-balancing-apis/internet-negs",
      providerBug(9400),
    ],
    check: [
      byStack(unprobedGroupHasNoCheck),
      byStack(serverlessKeepsTimeout),
      beyondText(probedGroupHasCheck),
      beyondText(zonalNegMode),
    ],
  }),
  defineStackRule({
    name: "gcp-stack-doubtful-links",
    level: "advisory",
    resources: [...routeKinds, regionHealthCheck, ...groupKinds],
    description: "Linked resources should agree on scheme, region and kind of backend.",
    why: "Google's docs advise against these, but no refusal is on record: a rule and a service with different schemes (a global EXTERNAL rule may reach an EXTERNAL_MANAGED service), a regional health check on a global service or in another region, instance groups beside NEGs, and a regional INTERNAL_MANAGED service that gives no backend a capacityScaler.",
    enforcedBy: "unconfirmed",
    evidence: [apiReference("backendServices"), sdkDocs("backendservice")],
    check: [schemesAgree, regionalCheckInRegion, beyondText(groupsOfOneSort), beyondText(internalProxyHasCapacity)],
  }),
];
