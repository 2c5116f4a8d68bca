import * as openstack from "@pulumi/openstack";
import * as pulumi from "@pulumi/pulumi";
import { expect } from "chai";
import { assertClean, assertFinding, watchMocks } from "pulumi-lbguard";
import { createService } from "../service.js";

const servers = ["10.0.0.11"];

describe("the storefront", () => {
  let mocks;

  beforeEach(async () => {
    // The mocks that this project had before it used LBGuard.
    mocks = watchMocks({
      newResource: ({ name, type, inputs }) => ({
        id: `${name}_${type.split(":").at(-1)}`,
        state: { ...inputs, vipAddress: "10.0.0.5" },
      }),
    });
    await pulumi.runtime.setMocks(mocks, "storefront", "test", true);
  });

  it("passes LBGuard, and still sees its own mocks", async () => {
    const { address } = await import("../index.js");
    assertClean(await mocks.check());
    expect(await new Promise((resolve) => address.apply(resolve))).to.equal("10.0.0.5");
  });

  it("cannot have a probe that outlasts its interval", async () => {
    createService("slow", { servers, probe: { delay: 5, timeout: 30 } });
    assertFinding(await mocks.check(), { policy: "openstack-monitor-timeout-below-delay", resource: "slow" });
  });

  it("cannot have a second monitor on its pool", async () => {
    const { pool } = createService("web", { servers, probe: { delay: 10, timeout: 5 } });
    new openstack.loadbalancer.Monitor("extra", { poolId: pool.id, type: "TCP", delay: 10, timeout: 5, maxRetries: 3 });
    assertFinding(await mocks.check(), { policy: "openstack-stack-duplicates", field: "poolId" });
  });
});
