import * as openstack from "@pulumi/openstack";

const { LoadBalancer, Listener, Pool, Member, Monitor } = openstack.loadbalancer;

/** An HTTP load balancer in front of some servers, on a network of its own. */
export function createService(name, { servers, probe }) {
  const network = new openstack.networking.Network(name);
  const subnet = new openstack.networking.Subnet(name, { networkId: network.id, cidr: "10.0.0.0/24" });
  const balancer = new LoadBalancer(name, { vipSubnetId: subnet.id });
  const listener = new Listener(name, { loadbalancerId: balancer.id, protocol: "HTTP", protocolPort: 80 });
  const pool = new Pool(name, { listenerId: listener.id, protocol: "HTTP", lbMethod: "ROUND_ROBIN" });
  new Monitor(name, { poolId: pool.id, type: "HTTP", urlPath: "/healthz", maxRetries: 3, ...probe });
  for (const [index, address] of servers.entries()) {
    new Member(`${name}-${index}`, { poolId: pool.id, subnetId: subnet.id, address, protocolPort: 8080 });
  }
  return { balancer, pool };
}
