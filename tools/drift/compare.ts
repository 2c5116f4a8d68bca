import type { Rule } from "../../src/core/rule";
import { DEPRECATED, keyOf, recordOf, type Reviewed } from "./record";
import { topLevelInputs, type Surveyed } from "./survey";

/** Where the catalogue and the SDKs disagree. Only a change to `policies/` settles these. */
export function mismatches(surveyed: readonly Surveyed[]): string[] {
  return surveyed.flatMap((each) =>
    [...tokenMismatches(each), ...readMismatches(each, surveyed), ...inputMismatches(each)].map(
      (text) => `${each.kind.types.join(", ")}: ${text}`,
    ),
  );
}

function tokenMismatches({ kind, declared }: Surveyed): string[] {
  return kind.types.flatMap((type) => {
    const exists = declared.some((resource) => resource.type === type);
    if (exists !== (kind.missingFromSdk ?? kind.newerThanSdk?.includes(type) ?? false)) return [];
    return exists ? `the SDK now has ${type}, so it is no longer newer.` : `no installed SDK has the token ${type}.`;
  });
}

function isDeclared({ declared }: Surveyed, path: string): boolean {
  return declared.some(({ inputs, outputs }) => inputs.has(path) || outputs.has(path));
}

function isNewer({ kind }: Surveyed, path: string): boolean {
  const covers = (newer: string): boolean => path === newer || [".", "["].some((next) => path.startsWith(newer + next));
  return kind.missingFromSdk ?? kind.newerThanSdk?.some(covers) ?? false;
}

function readMismatches(each: Surveyed, surveyed: readonly Surveyed[]): string[] {
  // A rule for a global and a regional kind may read a field that only one of them has.
  const isKnownTo = (rule: Rule, path: string): boolean =>
    surveyed.some(
      (other) => [...rule.kinds.values()].includes(other.kind) && (isDeclared(other, path) || isNewer(other, path)),
    );
  // The graph asks every resource for each output by which its cloud may name one.
  const identifiers = each.kind.cloud?.identifiers ?? [];
  return [...each.readers].flatMap(([path, rules]) => {
    const lost = identifiers.includes(path) ? [] : rules.filter((rule) => !isKnownTo(rule, path));
    return lost.length === 0 ? [] : `${path} is not in the SDK, nor declared as newer. It is read by ${namesOf(lost)}.`;
  });
}

function inputMismatches(each: Surveyed): string[] {
  const { linkedOnly, unconstrained = [], newerThanSdk = [] } = each.kind;
  const inputs = linkedOnly ? [] : topLevelInputs(each);
  return [
    ...inputs
      .filter((name) => !each.readers.has(name) && !unconstrained.includes(name))
      .map((name) => `the input ${name} is neither checked nor listed as unconstrained.`),
    ...unconstrained
      .filter((name) => !isDeclared(each, name) && !isNewer(each, name))
      .map((name) => `${name} is listed as unconstrained, but is not in the SDK.`),
    ...unconstrained
      .filter((name) => each.readers.get(name)?.some(({ scope }) => scope === "resource"))
      .map((name) => `${name} is listed as unconstrained, but a rule checks it.`),
    ...newerThanSdk
      .filter((path) => isDeclared(each, path))
      .map((path) => `the SDK now has ${path}, so it is no longer newer.`),
  ];
}

/** What has changed in the SDKs' docs since a maintainer last read them. */
export function changes(surveyed: readonly Surveyed[], reviewed: Reviewed): string[] {
  const current = recordOf(surveyed);
  const gone = Object.keys(reviewed).filter((key) => !(key in current));
  const changed = surveyed.flatMap(({ declared, readers }) =>
    declared.flatMap((resource) => {
      const key = keyOf(resource);
      const before = reviewed[key] ?? { fields: {} };
      const fields = [...readers].flatMap(([path, rules]) => {
        const change = describeChange(before.fields[path], current[key]?.fields[path]);
        const doc = resource.inputs.get(path)?.doc;
        return change ? `${path} ${change}. Reread ${namesOf(rules)}.${doc ? `\n    It now says: ${doc}` : ""}` : [];
      });
      const notes =
        resource.deprecated && !before.deprecated ? ["the resource is newly deprecated.", ...fields] : fields;
      return notes.map((note) => `${key} (${resource.version}): ${note}`);
    }),
  );
  return [...gone.map((key) => `${key}: the SDK or the catalogue no longer has it.`), ...changed];
}

function describeChange(before: string | undefined, now: string | undefined): string | undefined {
  if (before === now) return undefined;
  if (now === undefined) return "is gone from this SDK";
  if (before === undefined) return "has not been reviewed in this SDK";
  return now.endsWith(DEPRECATED) && !before.endsWith(DEPRECATED) ? "is newly deprecated" : "has a changed doc comment";
}

function namesOf(rules: readonly Rule[]): string {
  return rules.map(({ name }) => name).join(", ");
}
