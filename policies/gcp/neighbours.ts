// The resources around a load balancer, which only links and hardening rules read.
import type { BackendBucketArgs } from "@pulumi/gcp/compute/backendBucket";
import type { GlobalNetworkEndpointGroupArgs } from "@pulumi/gcp/compute/globalNetworkEndpointGroup";
import type { HttpHealthCheckArgs } from "@pulumi/gcp/compute/httpHealthCheck";
import type { HttpsHealthCheckArgs } from "@pulumi/gcp/compute/httpsHealthCheck";
import type { InstanceGroupArgs } from "@pulumi/gcp/compute/instanceGroup";
import type { InstanceGroupManagerArgs } from "@pulumi/gcp/compute/instanceGroupManager";
import type { NetworkEndpointGroupArgs } from "@pulumi/gcp/compute/networkEndpointGroup";
import type { RegionInstanceGroupManagerArgs } from "@pulumi/gcp/compute/regionInstanceGroupManager";
import type { RegionNetworkEndpointGroupArgs } from "@pulumi/gcp/compute/regionNetworkEndpointGroup";
import type { RegionSslPolicyArgs } from "@pulumi/gcp/compute/regionSslPolicy";
import type { RegionTargetHttpProxyArgs } from "@pulumi/gcp/compute/regionTargetHttpProxy";
import type { RegionTargetHttpsProxyArgs } from "@pulumi/gcp/compute/regionTargetHttpsProxy";
import type { RegionTargetTcpProxyArgs } from "@pulumi/gcp/compute/regionTargetTcpProxy";
import type { ServiceAttachmentArgs } from "@pulumi/gcp/compute/serviceAttachment";
import type { SSLPolicyArgs } from "@pulumi/gcp/compute/sslpolicy";
import type { TargetHttpProxyArgs } from "@pulumi/gcp/compute/targetHttpProxy";
import type { TargetHttpsProxyArgs } from "@pulumi/gcp/compute/targetHttpsProxy";
import type { TargetPoolArgs } from "@pulumi/gcp/compute/targetPool";
import type { TargetSSLProxyArgs } from "@pulumi/gcp/compute/targetSSLProxy";
import type { TargetTCPProxyArgs } from "@pulumi/gcp/compute/targetTCPProxy";
import { defineResource } from "../../src/core";
import { gcp as cloud } from "./cloud";

const BASICS = ["deletionPolicy", "description", "name", "project"] as const;
const FREE_HTTPS_INPUTS = [
  ...BASICS,
  "certificateManagerCertificates",
  "httpKeepAliveTimeoutSec",
  "serverTlsPolicy",
  "sslCertificates",
] as const;

export const sslPolicy = defineResource<SSLPolicyArgs>({
  cloud,
  types: ["gcp:compute/sSLPolicy:SSLPolicy"],
  unconstrained: [...BASICS, "customFeatures", "postQuantumKeyExchange"],
});

export const regionSslPolicy = defineResource<RegionSslPolicyArgs>({
  cloud,
  types: ["gcp:compute/regionSslPolicy:RegionSslPolicy"],
  unconstrained: [...BASICS, "customFeatures", "postQuantumKeyExchange", "region"],
});

export const httpsProxy = defineResource<TargetHttpsProxyArgs>({
  cloud,
  types: ["gcp:compute/targetHttpsProxy:TargetHttpsProxy"],
  unconstrained: [...FREE_HTTPS_INPUTS, "certificateMap", "proxyBind", "quicOverride", "tlsEarlyData"],
});

export const regionHttpsProxy = defineResource<RegionTargetHttpsProxyArgs>({
  cloud,
  types: ["gcp:compute/regionTargetHttpsProxy:RegionTargetHttpsProxy"],
  unconstrained: FREE_HTTPS_INPUTS,
});

export const sslProxy = defineResource<TargetSSLProxyArgs>({
  cloud,
  types: ["gcp:compute/targetSSLProxy:TargetSSLProxy"],
  unconstrained: [...BASICS, "certificateMap", "proxyHeader", "sslCertificates"],
});

export const targetPool = defineResource<TargetPoolArgs>({
  cloud,
  types: ["gcp:compute/targetPool:TargetPool"],
  unconstrained: [...BASICS, "backupPool", "failoverRatio", "instances", "securityPolicy", "sessionAffinity"],
});

export const httpProxy = defineResource<TargetHttpProxyArgs>({
  cloud,
  types: ["gcp:compute/targetHttpProxy:TargetHttpProxy"],
  linkedOnly: true,
});

export const regionHttpProxy = defineResource<RegionTargetHttpProxyArgs>({
  cloud,
  types: ["gcp:compute/regionTargetHttpProxy:RegionTargetHttpProxy"],
  linkedOnly: true,
});

export const tcpProxy = defineResource<TargetTCPProxyArgs>({
  cloud,
  types: ["gcp:compute/targetTCPProxy:TargetTCPProxy"],
  linkedOnly: true,
});

export const regionTcpProxy = defineResource<RegionTargetTcpProxyArgs>({
  cloud,
  types: ["gcp:compute/regionTargetTcpProxy:RegionTargetTcpProxy"],
  linkedOnly: true,
});

export const serviceAttachment = defineResource<ServiceAttachmentArgs>({
  cloud,
  types: ["gcp:compute/serviceAttachment:ServiceAttachment"],
  linkedOnly: true,
});

export const backendBucket = defineResource<BackendBucketArgs>({
  cloud,
  types: ["gcp:compute/backendBucket:BackendBucket"],
  linkedOnly: true,
});

export const zonalNeg = defineResource<NetworkEndpointGroupArgs>({
  cloud,
  types: ["gcp:compute/networkEndpointGroup:NetworkEndpointGroup"],
  linkedOnly: true,
});

export const regionNeg = defineResource<RegionNetworkEndpointGroupArgs>({
  cloud,
  types: ["gcp:compute/regionNetworkEndpointGroup:RegionNetworkEndpointGroup"],
  linkedOnly: true,
  defaults: { networkEndpointType: "SERVERLESS" },
});

export const globalNeg = defineResource<GlobalNetworkEndpointGroupArgs>({
  cloud,
  types: ["gcp:compute/globalNetworkEndpointGroup:GlobalNetworkEndpointGroup"],
  linkedOnly: true,
});

export const instanceGroup = defineResource<InstanceGroupArgs>({
  cloud,
  types: ["gcp:compute/instanceGroup:InstanceGroup"],
  linkedOnly: true,
});

export const groupManager = defineResource<InstanceGroupManagerArgs>({
  cloud,
  types: ["gcp:compute/instanceGroupManager:InstanceGroupManager"],
  linkedOnly: true,
});

export const regionGroupManager = defineResource<RegionInstanceGroupManagerArgs>({
  cloud,
  types: ["gcp:compute/regionInstanceGroupManager:RegionInstanceGroupManager"],
  linkedOnly: true,
});

export const legacyHttpCheck = defineResource<HttpHealthCheckArgs>({
  cloud,
  types: ["gcp:compute/httpHealthCheck:HttpHealthCheck"],
  linkedOnly: true,
});

export const legacyHttpsCheck = defineResource<HttpsHealthCheckArgs>({
  cloud,
  types: ["gcp:compute/httpsHealthCheck:HttpsHealthCheck"],
  linkedOnly: true,
});
