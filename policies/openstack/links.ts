import { choices, defineStackRule, differ, type Rule, type StackCheck } from "../../src/core";
import { addressFamily, networkFamily } from "./addresses";
import { apiController, octaviaSource } from "./evidence";
import { attachments, balancerOfListener, balancerOfPool, isOtherThan } from "./graph";
import { DATAGRAM_PROTOCOLS, POOLS_BY_LISTENER, STREAM_POOL_PROTOCOLS } from "./protocols";
import { l7Policy, listener, loadBalancer, monitor, pool } from "./resources";

const STREAM_MONITORS = ["HTTP", "HTTPS", "PING", "TCP", "TLS-HELLO"];

const DATAGRAM_MONITORS = ["HTTP", "TCP", "SCTP", "UDP-CONNECT"];

const poolSuitsListener: StackCheck = (stack, report) => {
  for (const { front, back, via } of attachments(stack)) {
    const allowed = POOLS_BY_LISTENER.get(front.get("protocol").text ?? "") ?? [];
    const protocol = back.get("protocol");
    if (allowed.length > 0 && isOtherThan(protocol, allowed)) {
      report(
        protocol,
        `must be ${choices(allowed)} to suit the protocol of listener ${front.label}, which this pool serves through ${via.path}. Change the protocol of the pool or of the listener.`,
      );
    }
  }
};

const nothingBehindPrometheus: StackCheck = (stack, report) => {
  for (const node of stack.all([pool, l7Policy])) {
    const parent = node.link("listenerId", listener);
    if (parent?.get("protocol").is("PROMETHEUS")) {
      report(
        node.get("listenerId"),
        `names listener ${parent.label}, whose protocol "PROMETHEUS" takes no pool or L7 policy. Use another listener.`,
      );
    }
  }
  for (const node of stack.all(listener)) {
    if (node.get("protocol").is("PROMETHEUS") && node.reference("defaultPoolId", pool)) {
      report(
        node.get("defaultPoolId"),
        'is not allowed when protocol is "PROMETHEUS", which only serves metrics. Remove it.',
      );
    }
  }
};

const monitorSuitsPool: StackCheck = (stack, report) => {
  for (const node of stack.all(monitor)) {
    const parent = node.link("poolId", pool);
    if (!parent?.get("protocol").is(...STREAM_POOL_PROTOCOLS, ...DATAGRAM_PROTOCOLS)) continue;
    const allowed = parent.get("protocol").is(...DATAGRAM_PROTOCOLS) ? DATAGRAM_MONITORS : STREAM_MONITORS;
    if (isOtherThan(node.get("type"), allowed)) {
      report(
        node.get("type"),
        `must be ${choices(allowed)} to suit the protocol of pool ${parent.label}. Use one of those values.`,
      );
    }
  }
};

const poolOnSameBalancer: StackCheck = (stack, report) => {
  for (const { front, back, via } of attachments(stack)) {
    if (differ(balancerOfListener(front), balancerOfPool(back))) {
      report(
        via,
        `joins pool ${back.label} and listener ${front.label}, which are on different load balancers. Use a pool on the listener's load balancer: give both the same loadbalancerId.`,
      );
    }
  }
};

const cidrsSuitVip: StackCheck = (stack, report) => {
  for (const node of stack.all(listener)) {
    const balancer = balancerOfListener(node)?.node;
    const vipFamily = balancer && addressFamily(balancer.get("vipAddress"));
    if (!vipFamily) continue;
    for (const cidr of node.all("allowedCidrs[]")) {
      const family = networkFamily(cidr.text ?? "");
      if (family && family !== vipFamily) {
        report(
          cidr,
          `must be an ${vipFamily} CIDR block, like the vipAddress of load balancer ${balancer.label}. Replace it with one; an empty list would let every client in.`,
        );
      }
    }
  }
};

export const linkRules: readonly Rule[] = [
  defineStackRule({
    name: "openstack-stack-protocols",
    level: "mandatory",
    resources: [listener, pool, monitor, l7Policy],
    description: "A pool's protocol must suit its listener, and a monitor's type its pool.",
    why: "Octavia refuses other pairs, whether listenerId, defaultPoolId or redirectPoolId joins them. HTTP and TERMINATED_HTTPS listeners take HTTP pools, HTTPS listeners take HTTPS and TCP pools, TCP listeners take all three, and each of these also takes PROXY and PROXYV2. UDP and SCTP listeners take their own protocol, and a PROMETHEUS listener takes no pool or L7 policy. UDP and SCTP pools take HTTP, TCP, SCTP and UDP-CONNECT monitors; other pools take every type but the last two.",
    enforcedBy: "api",
    evidence: [
      "https://github.com/openstack/octavia/blob/master/api-ref/source/v2/general.inc",
      apiController("health_monitor"),
    ],
    check: [poolSuitsListener, nothingBehindPrometheus, monitorSuitsPool],
  }),
  defineStackRule({
    name: "openstack-stack-load-balancer",
    level: "mandatory",
    resources: [loadBalancer, listener, pool, l7Policy],
    description: "A listener's pools and allowed networks must fit its load balancer.",
    why: "Octavia answers with HTTP 404 when defaultPoolId or redirectPoolId names a pool of another load balancer. It also refuses an allowedCidrs entry of another IP version than the load balancer's address, even ::/0. That is checked once vipAddress is known. The provider does not show additional VIPs, so the listeners of an imported dual-stack load balancer need an exemption.",
    enforcedBy: "api",
    evidence: [apiController("listener"), octaviaSource("db/repositories.py")],
    check: [poolOnSameBalancer, cidrsSuitVip],
  }),
];
