import type { Enforcer, Rule } from "../core/rule";

const ENFORCERS: Record<Enforcer, string> = {
  provider: "the provider, at preview",
  "provider-update": "the provider, during the update",
  api: "the cloud's API, during the update",
  nobody: "nobody: without this policy it deploys",
  unconfirmed: "unconfirmed: no source tells",
};

/** Who refuses a rule's mistake without the pack, in words. */
export function enforcersOf({ enforcedBy }: Rule): string[] {
  return enforcedBy.map((enforcer) => ENFORCERS[enforcer]);
}
