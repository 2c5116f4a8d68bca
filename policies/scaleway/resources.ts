import type { AclArgs } from "@pulumiverse/scaleway/loadbalancers/acl";
import type { BackendArgs } from "@pulumiverse/scaleway/loadbalancers/backend";
import type { CertificateArgs } from "@pulumiverse/scaleway/loadbalancers/certificate";
import type { FrontendArgs } from "@pulumiverse/scaleway/loadbalancers/frontend";
import type { IpArgs } from "@pulumiverse/scaleway/loadbalancers/ip";
import type { LoadBalancerArgs } from "@pulumiverse/scaleway/loadbalancers/loadBalancer";
import type { PrivateNetworkArgs as AttachmentArgs } from "@pulumiverse/scaleway/loadbalancers/privateNetwork";
import type { RouteArgs } from "@pulumiverse/scaleway/loadbalancers/route";
import type { PrivateNetworkArgs } from "@pulumiverse/scaleway/network/privateNetwork";
import { defineResource } from "../../src/core";
import { scaleway as cloud } from "./cloud";

export const backend = defineResource<BackendArgs>({
  cloud,
  types: ["scaleway:loadbalancers/backend:Backend", "scaleway:index/loadbalancerBackend:LoadbalancerBackend"],
  defaults: { proxyProtocol: "none" },
  unconstrained: ["name"],
});

export const loadBalancer = defineResource<LoadBalancerArgs>({
  cloud,
  types: ["scaleway:loadbalancers/loadBalancer:LoadBalancer", "scaleway:index/loadbalancer:Loadbalancer"],
  unconstrained: ["description", "name", "projectId", "tags"],
});

export const frontend = defineResource<FrontendArgs>({
  cloud,
  types: ["scaleway:loadbalancers/frontend:Frontend", "scaleway:index/loadbalancerFrontend:LoadbalancerFrontend"],
  unconstrained: ["enableAccessLogs", "name"],
});

export const acl = defineResource<AclArgs>({
  cloud,
  types: ["scaleway:loadbalancers/acl:Acl", "scaleway:index/loadbalancerAcl:LoadbalancerAcl"],
  unconstrained: ["description", "name"],
});

export const route = defineResource<RouteArgs>({
  cloud,
  types: ["scaleway:loadbalancers/route:Route", "scaleway:index/loadbalancerRoute:LoadbalancerRoute"],
  unconstrained: ["matchSubdomains"],
});

export const certificate = defineResource<CertificateArgs>({
  cloud,
  types: [
    "scaleway:loadbalancers/certificate:Certificate",
    "scaleway:index/loadbalancerCertificate:LoadbalancerCertificate",
  ],
  unconstrained: ["name"],
});

export const attachment = defineResource<AttachmentArgs>({
  cloud,
  types: ["scaleway:loadbalancers/privateNetwork:PrivateNetwork"],
  unconstrained: ["ipamIpIds", "projectId"],
});

export const ip = defineResource<IpArgs>({
  cloud,
  types: ["scaleway:loadbalancers/ip:Ip", "scaleway:index/loadbalancerIp:LoadbalancerIp"],
  linkedOnly: true,
});

export const network = defineResource<PrivateNetworkArgs>({
  cloud,
  types: ["scaleway:network/privateNetwork:PrivateNetwork", "scaleway:index/vpcPrivateNetwork:VpcPrivateNetwork"],
  linkedOnly: true,
});
