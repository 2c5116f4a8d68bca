import { defineStackRule, repeats, type Rule, type StackCheck } from "../../src/core";
import { octaviaSource } from "./evidence";
import { monitor, pool } from "./resources";

const oneMonitorPerPool: StackCheck = (stack, report) => {
  for (const [second, first] of repeats(stack.all(monitor), (node) => node.reference("poolId", pool)?.key)) {
    report(
      second.get("poolId"),
      `names a pool that already has monitor ${first.label}, and a pool takes one. Remove one of the two.`,
    );
  }
};

export const linkRules: readonly Rule[] = [
  defineStackRule({
    name: "openstack-stack-duplicates",
    level: "mandatory",
    resources: [monitor, pool],
    description: "What Octavia allows once is declared once.",
    why: "Octavia answers a duplicate with HTTP 409, which the provider retries for ten minutes before the update fails.",
    enforcedBy: "api",
    evidence: octaviaSource("api/v2/controllers/health_monitor.py"),
    check: [oneMonitorPerPool],
  }),
];
