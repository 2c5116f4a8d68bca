import { policiesOf } from "../core/config";
import { EXEMPTIONS_SCHEMA, type Exemption } from "../core/exemptions";
import type { Rule } from "../core/rule";
import { matchesWildcard } from "../core/wildcard";
import { problemWith, unknownName } from "./problem";

/** An entry of an organization's one list of exemptions. */
export interface ListedExemption extends Exemption {
  /** A policy's name, in which `*` matches any characters. It covers that policy's fix too. */
  readonly policy: string;
}

const { items } = EXEMPTIONS_SCHEMA;
const TEXT = items.properties.reason;

const LIST_SCHEMA = {
  type: "array",
  items: {
    ...items,
    properties: { ...items.properties, policy: TEXT, resource: TEXT },
    required: ["policy", ...items.required],
  },
};

/** The names of the policies that each distinct `policy` of a list covers. */
export function coverageOf(list: readonly ListedExemption[], rules: readonly Rule[]): Map<string, string[]> {
  const policies = policiesOf(rules);
  const covered = (pattern: string): string[] =>
    policies
      .filter(({ name, rule }) => matchesWildcard(pattern, name) || matchesWildcard(pattern, rule.name))
      .map(({ name }) => name);
  return new Map([...new Set(list.map(({ policy }) => policy))].map((pattern) => [pattern, covered(pattern)]));
}

/** Why a value is not a list of exemptions from these rules, if it is not. */
export function problemWithList(list: unknown, rules: readonly Rule[]): string | undefined {
  if (!Array.isArray(list)) return "exemptions are a list of entries {policy, resource, reason, expires}.";
  const entries = list as ListedExemption[];
  const malformed = problemWith(entries, LIST_SCHEMA);
  if (malformed) return malformed.replace(/^\[(\d+)\](\.|: )/, (_, index: string) => `entry ${Number(index) + 1}: `);
  const [unmatched] = [...coverageOf(entries, rules)].find(([, names]) => names.length === 0) ?? [];
  if (unmatched === undefined) return undefined;
  const names = policiesOf(rules).map(({ name }) => name);
  return `entry ${entries.findIndex(({ policy }) => policy === unmatched) + 1}: ${unknownName("policy", unmatched, names)}`;
}
