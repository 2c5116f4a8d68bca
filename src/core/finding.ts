import type { ResourceIdentity, SourceLocation } from "./resource";

export type FindingLevel = "mandatory" | "advisory";

/** What a rule reported, before the config has had its say. */
export interface Violation {
  /** Missing only when a stack rule crashed. */
  readonly resource?: ResourceIdentity;
  /** Such as `members[0].address`; empty when the rule crashed. */
  readonly field: string;
  readonly message: string;
  /** The rule itself failed. That is always advisory. */
  readonly crashed?: boolean;
}

export interface Finding extends Violation {
  readonly policy: string;
  readonly level: FindingLevel;
  readonly location?: SourceLocation;
}

export interface ExemptedFinding extends Finding {
  readonly reason: string;
}
