import type { MonitorArgs } from "@pulumi/openstack/loadbalancer/monitor";
import type { PoolArgs } from "@pulumi/openstack/loadbalancer/pool";
import { defineResource, type Newer } from "../../src/core";
import { openstack as cloud } from "./cloud";

export const pool = defineResource<PoolArgs>({ cloud, types: ["openstack:loadbalancer/pool:Pool"] });

const NEWER_MONITOR_INPUTS = ["domainName", "httpVersion"] as const;

export const monitor = defineResource<MonitorArgs & Newer<typeof NEWER_MONITOR_INPUTS>>({
  cloud,
  types: ["openstack:loadbalancer/monitor:Monitor"],
  newerThanSdk: NEWER_MONITOR_INPUTS,
  unconstrained: ["adminStateUp", "region"],
});
