import * as linode from "@pulumi/linode";
import * as pulumi from "@pulumi/pulumi";

// Without `--config corrected=true`, this program makes the mistakes marked below.
const corrected = new pulumi.Config().getBoolean("corrected") ?? false;

const balancer = new linode.NodeBalancer("web", { label: "web", region: "us-east" });
const nodebalancerId = balancer.id.apply(Number);

const http = new linode.NodeBalancerConfig("web-http", {
  nodebalancerId,
  protocol: "http",
  port: 80,
  check: "http",
  checkPath: "/healthz",
  checkInterval: 10,
  checkTimeout: 5,
});

const tls = new linode.NodeBalancerConfig("web-tls", {
  nodebalancerId,
  protocol: "tcp",
  // Mistake: the other config already has port 80.
  port: corrected ? 443 : 80,
  check: "connection",
});

new linode.NodeBalancerNode("web-http-1", {
  nodebalancerId,
  configId: http.id.apply(Number),
  label: "web-http-1",
  // Mistake: an address needs its port.
  address: corrected ? "192.168.130.11:8080" : "192.168.130.11",
});

new linode.NodeBalancerNode("web-tls-1", {
  nodebalancerId,
  configId: tls.id.apply(Number),
  label: "web-tls-1",
  address: "192.168.130.11:8443",
});

export const hostname = balancer.hostname;
