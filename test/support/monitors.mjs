export const MONITOR = "openstack:loadbalancer/monitor:Monitor";
export const SLOW = "openstack-monitor-timeout-below-delay";

export const PROBE = { type: "TCP", delay: 10, timeout: 5, maxRetries: 3 };

export const monitorUrn = (name, stack = "prod") => `urn:pulumi:${stack}::shop::${MONITOR}::${name}`;

/** A stack export whose monitors each break the policy `SLOW`. */
export function slowExport(names, stack) {
  const resources = names.map((name, index) => {
    const uuid = `00000000-0000-4000-8000-${String(index).padStart(12, "0")}`;
    const inputs = { ...PROBE, poolId: uuid, timeout: 30 };
    return { urn: monitorUrn(name, stack), type: MONITOR, custom: true, id: `m${index}`, inputs, outputs: inputs };
  });
  return { version: 3, deployment: { manifest: {}, resources } };
}
