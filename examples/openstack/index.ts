import * as openstack from "@pulumi/openstack";
import * as pulumi from "@pulumi/pulumi";

// Without `--config corrected=true`, this program makes the mistakes marked below.
const corrected = new pulumi.Config().getBoolean("corrected") ?? false;

const network = new openstack.networking.Network("web");
const subnet = new openstack.networking.Subnet("web", { networkId: network.id, cidr: "10.0.0.0/24" });

const balancer = new openstack.loadbalancer.LoadBalancer("web", { vipSubnetId: subnet.id });

const listener = new openstack.loadbalancer.Listener("web-http", {
  loadbalancerId: balancer.id,
  protocol: "HTTP",
  protocolPort: 80,
  insertHeaders: { "X-Forwarded-For": "true" },
});

const pool = new openstack.loadbalancer.Pool("web-servers", {
  listenerId: listener.id,
  // Mistake: an HTTP listener cannot have a TCP pool.
  protocol: corrected ? "HTTP" : "TCP",
  lbMethod: "ROUND_ROBIN",
});

for (const [index, address] of ["10.0.0.11", "10.0.0.12"].entries()) {
  new openstack.loadbalancer.Member(`web-${index + 1}`, {
    poolId: pool.id,
    subnetId: subnet.id,
    address,
    protocolPort: 8080,
  });
}

new openstack.loadbalancer.Monitor("web-health", {
  poolId: pool.id,
  type: "HTTP",
  urlPath: "/healthz",
  // Mistake: Octavia takes a list or a range of codes, and no pattern.
  expectedCodes: corrected ? "200-299" : "2xx",
  delay: 10,
  timeout: 5,
  maxRetries: 3,
});

export const address = balancer.vipAddress;
