import type { BackendServiceArgs } from "@pulumi/gcp/compute/backendService";
import type { ForwardingRuleArgs } from "@pulumi/gcp/compute/forwardingRule";
import type { GlobalForwardingRuleArgs } from "@pulumi/gcp/compute/globalForwardingRule";
import type { HealthCheckArgs } from "@pulumi/gcp/compute/healthCheck";
import type { RegionBackendServiceArgs } from "@pulumi/gcp/compute/regionBackendService";
import type { RegionCompositeHealthCheckArgs } from "@pulumi/gcp/compute/regionCompositeHealthCheck";
import type { RegionHealthAggregationPolicyArgs } from "@pulumi/gcp/compute/regionHealthAggregationPolicy";
import type { RegionHealthCheckArgs } from "@pulumi/gcp/compute/regionHealthCheck";
import type { RegionHealthSourceArgs } from "@pulumi/gcp/compute/regionHealthSource";
import type { RegionUrlMapArgs } from "@pulumi/gcp/compute/regionUrlMap";
import type { URLMapArgs } from "@pulumi/gcp/compute/urlmap";
import { defineResource } from "../../src/core";
import { gcp as cloud } from "./cloud";

/** The real suffix is random, and no rule depends on its digits. */
const generateName = (logicalName: string): string => `${logicalName}-1a2b3c4`;
const generateLowerCaseName = (logicalName: string): string => generateName(logicalName.toLowerCase());

export const DEFAULT_PROBE_SECONDS = 5;
const PROBE_TIMING = { checkIntervalSec: DEFAULT_PROBE_SECONDS, timeoutSec: DEFAULT_PROBE_SECONDS };

const FREE_SERVICE_INPUTS = [
  "circuitBreakers",
  "connectionDrainingTimeoutSec",
  "customMetrics",
  "description",
  "dynamicForwarding",
  "enableCdn",
  "iap",
  "outlierDetection",
  "params",
  "project",
  "securityPolicy",
  "serviceLbPolicy",
] as const;

const FREE_RULE_INPUTS = [
  "allowPscGlobalAccess",
  "description",
  "labels",
  "noAutomateDnsZone",
  "project",
  "serviceDirectoryRegistrations",
  "subnetwork",
] as const;

export const aggregationPolicy = defineResource<RegionHealthAggregationPolicyArgs>({
  cloud,
  types: ["gcp:compute/regionHealthAggregationPolicy:RegionHealthAggregationPolicy"],
  generateName,
  unconstrained: ["description", "project"],
});

export const healthSource = defineResource<RegionHealthSourceArgs>({
  cloud,
  types: ["gcp:compute/regionHealthSource:RegionHealthSource"],
  generateName,
  unconstrained: ["description", "project"],
});

export const compositeHealthCheck = defineResource<RegionCompositeHealthCheckArgs>({
  cloud,
  types: ["gcp:compute/regionCompositeHealthCheck:RegionCompositeHealthCheck"],
  generateName,
  unconstrained: ["description", "project"],
});

export const healthCheck = defineResource<HealthCheckArgs>({
  cloud,
  types: ["gcp:compute/healthCheck:HealthCheck"],
  generateName,
  defaults: PROBE_TIMING,
  unconstrained: ["description", "logConfig", "project"],
});

export const regionHealthCheck = defineResource<RegionHealthCheckArgs>({
  cloud,
  types: ["gcp:compute/regionHealthCheck:RegionHealthCheck"],
  generateName,
  defaults: PROBE_TIMING,
  unconstrained: ["description", "logConfig", "project"],
});

/** Its scheme stays absent, like a global rule's: the default is `EXTERNAL_MANAGED` since version 10, `EXTERNAL` before. */
export const backendService = defineResource<BackendServiceArgs>({
  cloud,
  types: ["gcp:compute/backendService:BackendService"],
  generateName: generateLowerCaseName,
  unconstrained: [
    ...FREE_SERVICE_INPUTS,
    "customRequestHeaders",
    "customResponseHeaders",
    "edgeSecurityPolicy",
    "externalManagedMigrationTestingPercentage",
    "localityLbPolicies",
    "portName",
  ],
});

export const regionBackendService = defineResource<RegionBackendServiceArgs>({
  cloud,
  types: ["gcp:compute/regionBackendService:RegionBackendService"],
  generateName,
  defaults: { loadBalancingScheme: "INTERNAL" },
  unconstrained: FREE_SERVICE_INPUTS,
});

export const forwardingRule = defineResource<ForwardingRuleArgs>({
  cloud,
  types: ["gcp:compute/forwardingRule:ForwardingRule"],
  generateName,
  defaults: { loadBalancingScheme: "EXTERNAL" },
  unconstrained: [...FREE_RULE_INPUTS, "allowGlobalAccess", "ipCollection", "recreateClosedPsc"],
});

export const globalForwardingRule = defineResource<GlobalForwardingRuleArgs>({
  cloud,
  types: ["gcp:compute/globalForwardingRule:GlobalForwardingRule"],
  generateName,
  unconstrained: [...FREE_RULE_INPUTS, "externalManagedBackendBucketMigrationTestingPercentage", "metadataFilters"],
});

export const urlMap = defineResource<URLMapArgs>({
  cloud,
  types: ["gcp:compute/uRLMap:URLMap"],
  generateName: generateLowerCaseName,
  unconstrained: ["defaultCustomErrorResponsePolicy", "description", "headerAction", "project", "tests"],
});

export const regionUrlMap = defineResource<RegionUrlMapArgs>({
  cloud,
  types: ["gcp:compute/regionUrlMap:RegionUrlMap"],
  generateName,
  unconstrained: ["description", "headerAction", "project", "tests"],
});

export const healthChecks = [healthCheck, regionHealthCheck] as const;
export const backendServices = [backendService, regionBackendService] as const;
export const forwardingRules = [forwardingRule, globalForwardingRule] as const;
export const urlMaps = [urlMap, regionUrlMap] as const;

export type ProbeArgs = HealthCheckArgs | RegionHealthCheckArgs;
export type ServiceArgs = BackendServiceArgs | RegionBackendServiceArgs;
export type RuleArgs = ForwardingRuleArgs | GlobalForwardingRuleArgs;
export type MapArgs = URLMapArgs | RegionUrlMapArgs;
