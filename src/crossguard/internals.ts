// Everything that the pack relies on beyond @pulumi/policy's documented API. Each has a contract test, and the SDK is
// pinned exactly. lookahead.ts also gains from the order in which the SDK reads its policies, but only in speed.
import type { ReportViolation } from "@pulumi/policy";

/** The SDK's proxy throws when an unknown is read. The property's descriptor holds the raw value, nested ones included. */
export function peek(props: object, key: string | number): unknown {
  return Object.getOwnPropertyDescriptor(props, key)?.value;
}

/** The object form of `reportViolation` sets a finding's own level, whatever the policy's is. */
export function reportAdvisory(report: ReportViolation, message: string, urn: string | undefined): void {
  (report as (violation: unknown) => void)({ message, urn, enforcementLevel: "advisory" });
}
