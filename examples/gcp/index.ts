import * as gcp from "@pulumi/gcp";
import * as pulumi from "@pulumi/pulumi";

// Without `--config corrected=true`, this program makes the mistakes marked below.
const corrected = new pulumi.Config().getBoolean("corrected") ?? false;

const region = "europe-west1";

const servers = new gcp.compute.InstanceGroup("dns-servers", { zone: `${region}-b` });

const check = new gcp.compute.RegionHealthCheck("dns-health", { region, tcpHealthCheck: { port: 53 } });

const service = new gcp.compute.RegionBackendService("dns-service", {
  region,
  protocol: "UDP",
  healthChecks: check.id,
  // Mistake: the default balancing mode does not work with the default scheme, INTERNAL.
  backends: [{ group: servers.id, balancingMode: corrected ? "CONNECTION" : undefined }],
});

const rule = new gcp.compute.ForwardingRule("dns-rule", {
  region,
  loadBalancingScheme: "INTERNAL",
  backendService: service.id,
  // Mistake: a TCP rule cannot send to a UDP service.
  ipProtocol: corrected ? "UDP" : "TCP",
  ports: ["53"],
});

// Mistake: Pulumi makes the resource's name from this one, and Google refuses capitals.
const aggregation = new gcp.compute.RegionHealthAggregationPolicy(corrected ? "most-healthy" : "mostHealthy", {
  region,
  healthyPercentThreshold: 75,
});

const source = new gcp.compute.RegionHealthSource("dns-source", {
  region,
  sourceType: "BACKEND_SERVICE",
  sources: service.id,
  healthAggregationPolicy: aggregation.id,
});

new gcp.compute.RegionCompositeHealthCheck("dns-composite", {
  region,
  healthSources: [source.id],
  healthDestination: rule.id,
});

export const address = rule.ipAddress;
