// A backend of the older Scaleway package, with a secret. The `inputs` setting adds to it, as JSON.
import scaleway from "@lbrlabs/pulumi-scaleway";
import * as pulumi from "@pulumi/pulumi";

const ip = new scaleway.LoadbalancerIp("web");
const balancer = new scaleway.Loadbalancer("web", { type: "LB-S", ipId: ip.id });

new scaleway.LoadbalancerBackend("api", {
  lbId: balancer.id,
  forwardProtocol: "http",
  forwardPort: 8080,
  healthCheckHttp: { uri: pulumi.secret("/healthz?token=swordfish") },
  stickySessions: "cookie",
  stickySessionsCookieName: pulumi.secret("swordfish"),
  ...new pulumi.Config().requireObject("inputs"),
});
