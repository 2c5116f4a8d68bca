import { expect } from "chai";
import { assertClean, checkResource, unknown } from "pulumi-lbguard";

const monitor = (settings) => ({
  type: "openstack:loadbalancer/monitor:Monitor",
  properties: { poolId: unknown(), type: "TCP", delay: 10, timeout: 5, maxRetries: 3, ...settings },
});

describe("monitor settings", () => {
  it("allow ten retries", () => {
    assertClean(checkResource(monitor({ maxRetries: 10 })));
  });

  it("do not allow eleven", () => {
    const { findings } = checkResource(monitor({ maxRetries: 11 }));
    expect(findings.map(({ field, level }) => [field, level])).to.deep.equal([["maxRetries", "mandatory"]]);
  });
});
