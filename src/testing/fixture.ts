import type { RuleLevel } from "../core/rule";
import { isRecord, toList, type OneOrMany, type Properties } from "../core/values";
import { InputError } from "../readers/error";
import type { Declaration } from "../readers/program";
import { parseYaml, readText } from "../readers/text";
import { problemWithFixture } from "./format";

export type Declarations = Readonly<Record<string, Declaration>>;

export type Stage = "preview" | "deployed";

interface WrittenCase {
  readonly name: string;
  /** Changes to the fixture's stack, by `resource` or `resource.path`. `null` removes. */
  readonly set?: Properties;
  /** What the cloud fills in once it is deployed, in the same form. */
  readonly outputs?: Properties;
  /** The policy's options. */
  readonly options?: Properties;
  /** Holds at one stage only. */
  readonly stage?: Stage;
  /** Valid cases: other policies that may report on it. */
  readonly also?: OneOrMany<string>;
  /** Invalid cases: each `resource.path` that the policy reports, and no other. */
  readonly field?: OneOrMany<string>;
  /** Invalid cases: text that a message holds. */
  readonly says?: OneOrMany<string>;
  /** Invalid cases: what the policy's fix changes, in the form of `set`. Without it, the fix changes nothing. */
  readonly fixed?: Properties;
}

interface WrittenFixture {
  readonly policy: string;
  readonly level: RuleLevel;
  readonly options?: Properties;
  readonly resources: Declarations;
  readonly valid?: readonly WrittenCase[];
  readonly invalid?: readonly WrittenCase[];
}

export interface FixtureCase {
  readonly policy: string;
  readonly level: RuleLevel;
  readonly name: string;
  readonly isValid: boolean;
  readonly resources: Declarations;
  /** The same stack with what the cloud fills in. */
  readonly withOutputs: Declarations;
  /** The same stack as the policy's fix leaves it. */
  readonly afterFix: Declarations;
  readonly options: Properties;
  readonly stages: readonly Stage[];
  readonly also: readonly string[];
  readonly fields: readonly string[];
  readonly says: readonly string[];
}

/** The cases of a fixture file. Its own stack is the first valid one. */
export function readFixture(file: string): FixtureCase[] {
  const fixture = expandRepeats(parseYaml(readText(file), file).value) as WrittenFixture;
  const problem = problemWithFixture(fixture);
  if (problem) throw new InputError(file, problem);
  const { policy, level, valid = [], invalid = [] } = fixture;
  const toCase = (written: WrittenCase, isValid: boolean): FixtureCase => {
    const refuse = (cause: string): Error => new InputError(file, `case ${JSON.stringify(written.name)}: ${cause}`);
    const resources = patch(fixture.resources, written.set, refuse);
    return {
      policy,
      level,
      name: written.name,
      isValid,
      resources,
      withOutputs: patch(resources, written.outputs, refuse),
      afterFix: patch(resources, written.fixed, refuse),
      options: written.options ?? fixture.options ?? {},
      stages: toList(written.stage ?? ["preview", "deployed"]),
      also: toList(written.also ?? []),
      fields: toList(written.field ?? []),
      says: toList(written.says ?? []),
    };
  };
  return [
    ...[{ name: "the fixture's own stack" }, ...valid].map((written) => toCase(written, true)),
    ...invalid.map((written) => toCase(written, false)),
  ];
}

/** `fn::repeat: [part, count, suffix?, prefix?]` writes a long text or list, for the far side of a limit. */
function expandRepeats(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandRepeats);
  if (!isRecord(value)) return value;
  if (!("fn::repeat" in value)) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expandRepeats(item)]));
  }
  const [part, count, after = "", before = ""] = value["fn::repeat"] as [unknown, number, string?, string?];
  if (typeof part === "string") return before + part.repeat(count) + after;
  return Array.from({ length: count }, () => expandRepeats(part)).flat();
}

function patch(resources: Declarations, changes: Properties = {}, refuse: (cause: string) => Error): Declarations {
  const copy = structuredClone(resources);
  for (const [target, value] of Object.entries(changes)) {
    const [name = "", ...path] = target.split(/[.[\]]+/).filter(Boolean);
    if (path.length > 0 && !(name in copy)) throw refuse(`the fixture has no resource "${name}".`);
    const steps = path.length > 0 ? [name, "properties", ...path] : [name];
    if (!setAt(copy, steps, structuredClone(value))) throw refuse(`${target} is inside a value that has no fields.`);
  }
  const untyped = Object.keys(copy).find((name) => typeof copy[name]?.type !== "string");
  if (untyped !== undefined)
    throw refuse(`"${untyped}" is not a resource with a type. A field is set as resource.field.`);
  return copy;
}

function setAt(container: unknown, [key = "", ...rest]: readonly string[], value: unknown): boolean {
  if (typeof container !== "object") return false;
  const fields = container as Record<string, unknown>;
  if (rest.length > 0) return setAt((fields[key] ??= {}), rest, value);
  return value === null ? Reflect.deleteProperty(fields, key) : Reflect.set(fields, key, value);
}
