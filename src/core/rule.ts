import type { Field, Scalar } from "./field";
import type { ArgsOf, ResourceKind } from "./kind";
import { providerOf } from "./resource";
import type { Stack } from "./stack";
import { memoized, toList, type OneOrMany, type Properties } from "./values";

export type RuleLevel = "mandatory" | "advisory" | "disabled";

/**
 * Who refuses the mistake without the pack: the provider at preview, the provider's own code during the update, the
 * cloud's API, nobody, or no source tells.
 */
export type Enforcer = "provider" | "provider-update" | "api" | "nobody" | "unconfirmed";

/** The message is the field's path followed by `text`, which says what is allowed and how to fix it. */
export type Report = (field: Field, text: string) => void;

export interface Context {
  /** The configured values of the options that the rule declares. */
  readonly options: Properties;
}

export interface ResourceContext extends Context {
  readonly kind: ResourceKind;
}

export type Check<T = unknown> = (resource: Field<T>, report: Report, context: ResourceContext) => void;

export type StackCheck = (stack: Stack, report: Report, context: Context) => void;

/** Without a value, the field is removed. */
export interface Edit {
  readonly field: Field;
  readonly value?: Scalar;
}

export interface Fix<T = unknown> {
  readonly description: string;
  readonly edits: (resource: Field<T>) => readonly Edit[];
}

interface RuleSpec {
  /** Public and permanent: `<provider>-<resource>-<subject>`. */
  readonly name: string;
  readonly level: RuleLevel;
  /** One sentence that states the rule. Pulumi prints it above each message. */
  readonly description: string;
  /** What goes wrong without it. */
  readonly why?: string;
  readonly enforcedBy?: OneOrMany<Enforcer>;
  /** Links to the source or docs that prove it. */
  readonly evidence?: OneOrMany<string>;
  /** A JSON Schema for each option beside `exemptions`. */
  readonly options?: Readonly<Record<string, Properties>>;
}

export interface ResourceRuleSpec<Kind extends ResourceKind> extends RuleSpec {
  readonly resource: Kind | readonly Kind[];
  readonly check: OneOrMany<Check<ArgsOf<Kind>>>;
  /** Becomes the policy `<name>-fix`. */
  readonly fix?: Fix<ArgsOf<Kind>>;
}

export interface StackRuleSpec extends RuleSpec {
  /** Every kind that it reads. */
  readonly resources: readonly ResourceKind[];
  readonly check: OneOrMany<StackCheck>;
}

interface RuleBase extends RuleSpec {
  readonly provider: string;
  readonly enforcedBy: readonly Enforcer[];
  readonly evidence: readonly string[];
  /** Its kinds by type token. */
  readonly kinds: ReadonlyMap<string, ResourceKind>;
}

export interface ResourceRule extends RuleBase {
  readonly scope: "resource";
  readonly checks: readonly Check[];
  readonly fix?: Fix;
}

export interface StackRule extends RuleBase {
  readonly scope: "stack";
  readonly checks: readonly StackCheck[];
}

export type Rule = ResourceRule | StackRule;

/** A rule over the inputs of one resource. */
export function defineRule<Kind extends ResourceKind>({ resource, check, fix, ...spec }: ResourceRuleSpec<Kind>): Rule {
  const checks = toList(check) as readonly Check[];
  return { ...describe(spec, toList(resource)), scope: "resource", checks, fix: fix as Fix | undefined };
}

/** A rule over the outputs of linked resources. */
export function defineStackRule({ resources, check, ...spec }: StackRuleSpec): Rule {
  return { ...describe(spec, resources), scope: "stack", checks: toList(check) };
}

function describe(spec: RuleSpec, resources: readonly ResourceKind[]): RuleBase {
  const kinds = new Map(resources.flatMap((kind) => kind.types.map((type) => [type, kind] as const)));
  return {
    ...spec,
    kinds,
    provider: providerOf([...kinds.keys()].join()),
    enforcedBy: toList(spec.enforcedBy ?? []),
    evidence: toList(spec.evidence ?? []),
  };
}

/** The rules' kinds by type token. Where a user's own kind has a type of the catalogue, the one with a cloud counts. */
export const kindsOf = memoized((rules: readonly Rule[]): ReadonlyMap<string, ResourceKind> => {
  const kinds = rules.flatMap((rule) => [...rule.kinds]);
  return new Map([...kinds, ...kinds.filter(([, { cloud }]) => cloud)]);
});
