import * as pulumi from "@pulumi/pulumi";
import * as scaleway from "@pulumiverse/scaleway";

// Without `--config corrected=true`, this program makes the mistakes marked below.
const corrected = new pulumi.Config().getBoolean("corrected") ?? false;

const ip = new scaleway.loadbalancers.Ip("web");
const balancer = new scaleway.loadbalancers.LoadBalancer("web", { type: "LB-S", ipIds: [ip.id] });

const site = new scaleway.loadbalancers.Backend("site", {
  lbId: balancer.id,
  forwardProtocol: "http",
  forwardPort: 8080,
  serverIps: ["10.0.0.11", "10.0.0.12"],
  healthCheckHttp: { uri: "/healthz" },
  // Mistake: this is a host name, not a URL.
  failoverHost: corrected ? "sorry.s3-website.fr-par.scw.cloud" : "https://sorry.s3-website.fr-par.scw.cloud",
});

const api = new scaleway.loadbalancers.Backend("api", {
  lbId: balancer.id,
  forwardProtocol: "http",
  forwardPort: 9090,
  serverIps: ["10.0.0.21"],
  healthCheckTcp: {},
  // Deprecated, which is a warning: proxyProtocol has replaced sendProxyV2.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  ...(corrected ? { proxyProtocol: "v2" } : { sendProxyV2: true }),
});

const frontend = new scaleway.loadbalancers.Frontend("web-http", {
  lbId: balancer.id,
  backendId: site.id,
  inboundPort: 80,
});

new scaleway.loadbalancers.Route("api-host", {
  frontendId: frontend.id,
  backendId: api.id,
  // Mistake: a route to an HTTP backend cannot match on SNI.
  ...(corrected ? { matchHostHeader: "api.example.com" } : { matchSni: "api.example.com" }),
});

export const address = ip.ipAddress;
