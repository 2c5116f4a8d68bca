import { expect } from "chai";
import { resourceRequest, servePack, stackRequest, writePack } from "../support/analyzer.mjs";
import { ROOT } from "../support/root.mjs";
import { METERED, compare, lastUsage } from "./measure.mjs";
import { stackOf } from "./stacks.mjs";

export function writeEmptyPack() {
  return writePack('new (require("@pulumi/policy").PolicyPack)("empty", { policies: [] });');
}

/** The engine's sequence: start, Remediate and Analyze for each resource, then AnalyzeStack. */
async function usageOf(dir, resources) {
  const pack = await servePack(dir, METERED);
  await pack.policies();
  for (const request of resources.map(resourceRequest)) {
    await pack.call("remediate", request);
    expect((await pack.call("analyze", request)).getDiagnosticsList()).to.have.length(0);
  }
  expect((await pack.call("analyzeStack", stackRequest(resources))).getDiagnosticsList()).to.have.length(0);
  await pack.stop();
  return lastUsage();
}

export async function pack() {
  const empty = writeEmptyPack();
  for (const [size, rounds] of [
    [1000, 7],
    [10000, 3],
  ]) {
    for (const [share, title] of [
      [0.1, "one in ten"],
      [1, "all"],
    ]) {
      const resources = stackOf(size, share);
      await compare(
        `Pack / empty pack, ${size} resources, ${title} of load balancers`,
        rounds,
        () => usageOf(ROOT, resources),
        () => usageOf(empty.dir, resources),
      );
    }
  }
  empty.remove();
}
