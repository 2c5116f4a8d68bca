import type { Analysis } from "../core/analyze";
import type { Finding, FindingLevel } from "../core/finding";
import type { SourceLocation } from "../core/resource";
import type { Rule } from "../core/rule";
import type { InputError } from "../readers/error";
import type { Source } from "../readers/source";

/** What was found in one source. */
export interface Result {
  readonly source: Pick<Source, "file"> & Partial<Source>;
  readonly analysis: Omit<Analysis, "resources"> & { readonly resources: readonly { readonly urn: string }[] };
}

/** One run of `lbguard check`, for the reports that programs read. */
export interface Run {
  readonly results: readonly Result[];
  /** The files that could not be checked. */
  readonly errors: readonly InputError[];
  readonly rules: readonly Rule[];
  readonly failOn: FindingLevel;
  /** LBGuard's own. */
  readonly version: string;
}

interface Totals {
  readonly resources: number;
  readonly checked: number;
  readonly mandatory: number;
  readonly advisory: number;
  readonly exempted: number;
}

export function totalsOf(results: readonly Result[]): Totals {
  const sum = (count: (analysis: Result["analysis"]) => number): number =>
    results.reduce((total, { analysis }) => total + count(analysis), 0);
  const at = (wanted: FindingLevel): number =>
    sum(({ findings }) => findings.filter(({ level }) => level === wanted).length);
  return {
    resources: sum(({ resources }) => resources.length),
    checked: sum(({ checked }) => checked),
    mandatory: at("mandatory"),
    advisory: at("advisory"),
    exempted: sum(({ exempted }) => exempted.length),
  };
}

export function fails({ level }: Finding, failOn: FindingLevel): boolean {
  return level === "mandatory" || failOn === "advisory";
}

export function hasFailing({ analysis }: Result, failOn: FindingLevel): boolean {
  return analysis.findings.some((finding) => fails(finding, failOn));
}

export function isBlocked(result: Result): boolean {
  return hasFailing(result, "mandatory");
}

/** `file:line:column`, which terminals and editors follow. */
export function positionOf({ file, line, column }: SourceLocation): string {
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

/** Such as `"web" (openstack:loadbalancer/pool:Pool)`. */
export function subjectOf({ resource }: Finding): string {
  return resource ? `${JSON.stringify(resource.name)} (${resource.type})` : "The stack";
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
