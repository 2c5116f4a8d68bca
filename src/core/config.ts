import { EXEMPTIONS_SCHEMA, type Exemption } from "./exemptions";
import type { Rule, RuleLevel } from "./rule";
import type { Properties } from "./values";

export const ENFORCEMENT_LEVELS = ["advisory", "mandatory", "remediate", "disabled"] as const;

export type EnforcementLevel = (typeof ENFORCEMENT_LEVELS)[number];

export interface PolicySettings {
  readonly enforcementLevel?: EnforcementLevel;
  readonly exemptions?: readonly Exemption[];
  readonly [option: string]: unknown;
}

/** The content of a file for `--policy-pack-config`. */
export type PolicyConfig = Readonly<Record<string, EnforcementLevel | PolicySettings>>;

/** What Pulumi and a config file know as a policy: a rule, or the fix of one. */
export interface Policy {
  readonly name: string;
  readonly description: string;
  readonly level: RuleLevel;
  /** A JSON Schema for each option. */
  readonly options: Readonly<Record<string, Properties>>;
  readonly rule: Rule;
  readonly isFix: boolean;
}

export function policiesOf(rules: readonly Rule[]): Policy[] {
  const shared = { exemptions: EXEMPTIONS_SCHEMA };
  return rules.flatMap((rule): Policy[] => {
    const { name, description, level } = rule;
    const own = { name, description, level, options: { ...rule.options, ...shared }, rule, isFix: false };
    if (rule.scope === "stack" || !rule.fix) return [own];
    const fix = { name: `${name}-fix`, description: rule.fix.description, options: shared, rule, isFix: true };
    return [own, { ...fix, level: "disabled" }];
  });
}

export interface Resolved {
  readonly level: EnforcementLevel;
  readonly options: Properties;
}

/** As the engine does it: the policy's own level, then `all`, then its entry. Only the level of `all` counts. */
export function resolve(policy: Policy, config: PolicyConfig): Resolved {
  const { enforcementLevel, ...given } = settingsOf(config[policy.name]);
  const defaults = Object.entries(policy.options).filter(([, schema]) => "default" in schema);
  const options = { ...Object.fromEntries(defaults.map(([name, schema]) => [name, schema.default])), ...given };
  return { level: enforcementLevel ?? settingsOf(config.all).enforcementLevel ?? policy.level, options };
}

export function settingsOf(entry: EnforcementLevel | PolicySettings = {}): PolicySettings {
  return typeof entry === "string" ? { enforcementLevel: entry } : entry;
}
