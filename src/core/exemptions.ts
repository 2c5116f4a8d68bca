import type { ResourceIdentity } from "./resource";
import { groupBy, isRecord, memoized } from "./values";
import { matchesWildcard } from "./wildcard";

export interface Exemption {
  /** A whole logical name or a URN, in which `*` matches any characters. */
  readonly resource: string;
  readonly reason: string;
  /** The last day on which it applies, in UTC, as `YYYY-MM-DD`. */
  readonly expires?: string;
}

/** The engine checks each policy's config against this, and stops with an error that names the policy. */
export const EXEMPTIONS_SCHEMA = {
  type: "array",
  items: {
    type: "object",
    properties: {
      resource: { type: "string", minLength: 1 },
      reason: { type: "string", pattern: "\\S" },
      expires: { type: "string", format: "date" },
    },
    required: ["resource", "reason"],
    additionalProperties: false,
  },
} as const;

/** The UTC date, as `expires` spells it. */
export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export function isDay(value: unknown): boolean {
  const time = new Date(String(value));
  return !Number.isNaN(time.getTime()) && dayOf(time) === value;
}

function isExemption(entry: unknown): entry is Exemption {
  if (!isRecord(entry)) return false;
  const { resource, reason, expires, ...others } = entry;
  const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";
  return isText(resource) && isText(reason) && (expires === undefined || isDay(expires)) && !Object.keys(others).length;
}

/** The end of a URN, or of a pattern for URNs, from its last `::`. */
function tailOf(text: string): string | undefined {
  const start = text.lastIndexOf("::");
  return start === -1 || text.includes("*", start) ? undefined : text.slice(start);
}

/** One policy's exemptions. A baseline can hold thousands, so whatever ends in a whole name is looked up. */
export class Exemptions {
  /** Some entry got past the schema though it is malformed. It exempts nothing. */
  readonly hasMalformed: boolean;
  private readonly exact: ReadonlyMap<string, readonly Exemption[]>;
  private readonly patternsByTail: ReadonlyMap<string, readonly Exemption[]>;
  private readonly openPatterns: readonly Exemption[];

  constructor(entries: readonly unknown[]) {
    const valid = entries.filter(isExemption);
    this.hasMalformed = valid.length < entries.length;
    this.exact = groupBy(valid, ({ resource }) => resource);
    const patterns = valid.filter(({ resource }) => resource.includes("*"));
    this.patternsByTail = groupBy(patterns, ({ resource }) => tailOf(resource));
    this.openPatterns = patterns.filter(({ resource }) => tailOf(resource) === undefined);
  }

  /** Of the entries that cover a resource, the one that lasts longest. */
  covering({ name, urn }: ResourceIdentity): Exemption | undefined {
    const candidates = [...(this.patternsByTail.get(urn.slice(urn.lastIndexOf("::"))) ?? []), ...this.openPatterns];
    // Only a pattern with a colon is tried on the URN, so that `*web*` does not exempt a whole project named `web`.
    const matching = candidates.filter(
      ({ resource }) => matchesWildcard(resource, name) || (resource.includes(":") && matchesWildcard(resource, urn)),
    );
    return [...(this.exact.get(name) ?? []), ...(this.exact.get(urn) ?? []), ...matching]
      .sort((one, other) => lastDay(one).localeCompare(lastDay(other)))
      .at(-1);
  }
}

function lastDay({ expires = "9999-12-31" }: Exemption): string {
  return expires;
}

export function isInForce(exemption: Exemption, now: Date): boolean {
  return dayOf(now) <= lastDay(exemption);
}

const NONE: unknown[] = [];
const parseList = memoized((list: unknown[]) => new Exemptions(list));

/** Parses a configured list once, however many resources are checked against it. */
export function exemptionsIn(configured: unknown = NONE): Exemptions {
  // Anything but a list counts as one malformed entry.
  return parseList(Array.isArray(configured) ? configured : [undefined]);
}
