import { clashes, defineStackRule, groupBy, repeats, type Field, type Rule, type StackCheck } from "../../src/core";
import { CONSTANTS, apiController } from "./evidence";
import { balancerOfListener, type PoolNode } from "./graph";
import { endpointOf } from "./member";
import { DATAGRAM_PROTOCOLS, POOLS_BY_LISTENER } from "./protocols";
import { l7Policy, l7Rule, listener, loadBalancer, member, memberList, monitor, pool } from "./resources";

const MAX_RULES_PER_POLICY = 50;

const SECOND_POOL_FIX =
  "A listener has one default pool: give this one loadbalancerId instead, and reach it through an L7 policy.";

function transportOf(protocol: Field): string | undefined {
  if (protocol.is(...DATAGRAM_PROTOCOLS)) return protocol.text;
  return protocol.is(...POOLS_BY_LISTENER.keys()) ? "TCP" : undefined;
}

/**
 * Only creating a pool claims its listener. Afterwards listenerId stays when the listener moves to another pool, and an
 * import also gives it to a pool that L7 policies reach. A test may invent an id, but the project comes from the cloud.
 */
function isCreated(node: PoolNode): boolean {
  return node.ids.length > 0 && node.get("tenantId").isSet;
}

const oneMonitorPerPool: StackCheck = (stack, report) => {
  for (const [second, first] of clashes(stack.all(monitor), (node) => [node.reference("poolId", pool)?.key])) {
    report(
      second.get("poolId"),
      `names a pool that already has monitor ${first.label}, and a pool takes one. Remove one of the two.`,
    );
  }
};

const onePoolPerListener: StackCheck = (stack, report) => {
  for (const [second, first] of clashes(stack.all(pool), (node) => [node.reference("listenerId", listener)?.key])) {
    if (isCreated(second)) continue;
    report(second.get("listenerId"), `names the same listener as pool ${first.label}. ${SECOND_POOL_FIX}`);
  }
};

const noPoolBesideDefaultPool: StackCheck = (stack, report) => {
  for (const node of stack.all(pool)) {
    const parent = node.link("listenerId", listener);
    const named = parent?.reference("defaultPoolId", pool);
    if (!parent || !named || named.node === node || isCreated(node)) continue;
    // The cloud fills in a deployed listener's defaultPoolId, and it goes stale when that pool is replaced.
    if (named.node || parent.ids.length === 0) {
      report(
        node.get("listenerId"),
        `names listener ${parent.label}, whose defaultPoolId is another pool. ${SECOND_POOL_FIX}`,
      );
    }
  }
};

const oneListenerPerPort: StackCheck = (stack, report) => {
  const pairs = clashes(stack.all(listener), (node) => [
    balancerOfListener(node)?.key,
    node.get("protocolPort").integer,
    transportOf(node.get("protocol")),
  ]);
  for (const [second, first] of pairs) {
    const port = second.get("protocolPort");
    report(
      port,
      `is already taken${port.quoted}: listener ${first.label} has the same port and transport on the same load balancer. Use another port, or remove one of the two.`,
    );
  }
};

const oneMemberPerEndpoint: StackCheck = (stack, report) => {
  const pairs = clashes(stack.all(member), (node) => [node.reference("poolId", pool)?.key, endpointOf(node)]);
  for (const [second, first] of pairs) {
    report(
      second.get("address"),
      `and protocolPort repeat those of member ${first.label}, and a pool takes each pair once. Remove one of the two.`,
    );
  }
};

const fewRulesPerPolicy: StackCheck = (stack, report) => {
  for (const rules of groupBy(stack.all(l7Rule), (node) => node.reference("l7policyId", l7Policy)?.key).values()) {
    for (const extra of rules.slice(MAX_RULES_PER_POLICY)) {
      report(
        extra.get("l7policyId"),
        `names an L7 policy that has ${rules.length} rules, and Octavia takes at most ${MAX_RULES_PER_POLICY}. Merge rules with REGEX, or remove some.`,
      );
    }
  }
};

const oneOwnerOfMembers: StackCheck = (stack, report) => {
  const owners = stack.all([member, memberList]);
  for (const [later, first] of repeats(owners, (node) => node.reference("poolId", pool)?.key)) {
    if (later.kind === memberList) {
      report(
        later.get("poolId"),
        `names a pool to which ${first.label} also adds members. This resource replaces the pool's whole list, so it will remove them: declare all the members here, or use only Member resources.`,
      );
    }
  }
};

export const duplicateRules: readonly Rule[] = [
  defineStackRule({
    name: "openstack-stack-duplicates",
    level: "mandatory",
    resources: [loadBalancer, listener, pool, monitor, member, l7Policy, l7Rule],
    description:
      "A port, monitor, default pool or member must not be declared twice, nor an L7 policy have over 50 rules.",
    why: "Octavia allows one monitor per pool, one default pool per listener, one listener per load balancer, port and transport (TCP, UDP or SCTP), one member per pool, address and port, and 50 rules per L7 policy. It answers one more with HTTP 409, which the provider retries for ten minutes before the update fails. A pool that already exists is not reported: its listenerId no longer says that it is the default pool.",
    enforcedBy: "api",
    evidence: [
      apiController("health_monitor"),
      apiController("pool"),
      apiController("listener"),
      apiController("member"),
      CONSTANTS,
    ],
    check: [
      oneMonitorPerPool,
      onePoolPerListener,
      noPoolBesideDefaultPool,
      oneListenerPerPort,
      oneMemberPerEndpoint,
      fewRulesPerPolicy,
    ],
  }),
  defineStackRule({
    name: "openstack-stack-members-overwritten",
    level: "advisory",
    resources: [pool, member, memberList],
    description: "A pool with a Members resource should get its members from nowhere else.",
    why: "Members replaces the pool's whole list each time it is applied, so it removes what a Member or a second Members added. Nothing fails, and the servers drop out of service.",
    enforcedBy: "nobody",
    evidence: apiController("member"),
    check: oneOwnerOfMembers,
  }),
];
