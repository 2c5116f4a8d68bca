// Two monitors whose timeout is above their delay, on pools of another stack.
import openstack from "@pulumi/openstack";
import * as pulumi from "@pulumi/pulumi";

const delay = new pulumi.Config().getNumber("delay") ?? 5;
const pools = { legacy: "11111111-1111-4111-8111-111111111111", checkout: "22222222-2222-4222-8222-222222222222" };

for (const [name, poolId] of Object.entries(pools)) {
  new openstack.loadbalancer.Monitor(name, { poolId, type: "TCP", delay, timeout: delay + 5, maxRetries: 3 });
}
