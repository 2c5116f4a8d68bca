import { urnOf, type Resource } from "../core/resource";
import { isUnknown, UNKNOWN } from "../core/unknown";
import type { Properties } from "../core/values";
import { InputError } from "./error";
import { Budget, checkDepth } from "./limits";
import { UNKNOWN_PROPERTIES } from "./wire";
import type { YamlDocument } from "./yaml";
import { Evaluator } from "./program/expression";
import { fieldOf, locateField, sectionOf } from "./program/syntax";
import { tokenResolver } from "./program/tokens";

export interface Declaration {
  readonly type: string;
  readonly properties?: Properties;
}

export interface ProgramOptions {
  /** Outputs by resource key, for a stack that is deployed. Without them every reference is unknown. */
  readonly deployed?: ReadonlyMap<string, Properties>;
  /** The type tokens that short type names may stand for. */
  readonly tokens?: Iterable<string>;
  readonly file?: string;
  readonly project?: string;
  readonly stack?: string;
  /** False when the config changes how names are generated. */
  readonly autoNamed?: boolean;
  readonly locate?: YamlDocument["locate"];
}

/** The resources of a parsed Pulumi YAML program, as a first preview would show them. */
export function resourcesOfProgram(program: object, options: ProgramOptions = {}): Resource[] {
  const { file = "The program", project = "project", stack = "dev", autoNamed = true, tokens = [] } = options;
  const shared = { ...options, file, project, stack, budget: new Budget(file), tokenOf: tokenResolver(tokens) };
  const components = Object.entries(sectionOf(program, "components", file)).map(([name, component]) => {
    // Each instance has its own provider, and puts its own name before those of its resources.
    const type = `${project}:index:${name}`;
    const owner = { qualifiedType: type, provider: urnOf(stack, project, type, "component") };
    return new Body(component, { ...shared, autoNamed: false, owner });
  });
  return [new Body(program, { ...shared, autoNamed }), ...components].flatMap((body) => body.resources());
}

/** What a resource hands down to its children. */
interface Lineage {
  readonly qualifiedType: string;
  readonly provider?: string;
}

interface Identity extends Lineage, Pick<Resource, "urn" | "type" | "name"> {}

interface Settings extends ProgramOptions {
  readonly file: string;
  readonly project: string;
  readonly stack: string;
  readonly budget: Budget;
  readonly tokenOf: (type: string) => string;
  readonly owner?: Lineage;
}

/** The variables and resources of a program, or of one of its components. */
class Body {
  private readonly declarations: Properties;
  private readonly evaluator: Evaluator;
  private readonly identities = new Map<string, Identity>();
  private readonly started = new Set<string>();

  constructor(
    body: unknown,
    private readonly settings: Settings,
  ) {
    const { file } = settings;
    this.declarations = sectionOf(body, "resources", file);
    const variables = sectionOf(body, "variables", file);
    this.evaluator = new Evaluator({ ...settings, variables, resources: this.declarations });
  }

  resources(): Resource[] {
    const managed = Object.keys(this.declarations).filter((key) => !fieldOf(this.declarations[key], "get"));
    return managed.map((key) => this.resource(key));
  }

  private resource(key: string): Resource {
    const { declarations, evaluator } = this;
    const { autoNamed, locate } = this.settings;
    const { urn, type, name, provider } = this.identity(key, 0);
    const common = {
      urn,
      type,
      name,
      ...(provider && { provider }),
      ...(locate && { locate: (field: string) => locateField(locate, declarations, key, field) }),
    };
    const properties = evaluator.evaluate(fieldOf(declarations[key], "properties") ?? {});
    const entries = evaluator.entriesOf(properties)?.map(([property, value]) => {
      const sources = new Set<string>();
      return { property, value: evaluator.expand(value, sources, 1), sources: [...sources] };
    });
    if (!entries) {
      if (!isUnknown(evaluator.expand(properties, new Set()))) throw this.refuse(key, "must have a map as properties");
      return { ...common, inputs: UNKNOWN_PROPERTIES, outputs: {} };
    }
    const inputs = Object.fromEntries(entries.map(({ property, value }) => [property, value]));
    const dependencies = Object.fromEntries(
      entries.map(({ property, sources }) => [property, sources.map((source) => this.identity(source, 0).urn)]),
    );
    return { ...common, inputs, outputs: { ...inputs, id: UNKNOWN }, dependencies, autoNamed };
  }

  private identity(key: string, depth: number): Identity {
    const known = this.identities.get(key);
    if (known) return known;
    const { file, stack, project, tokenOf, owner, budget } = this.settings;
    checkDepth(depth, file);
    if (this.started.has(key)) throw this.refuse(key, "is its own parent or provider");
    this.started.add(key);

    const declaration = this.declarations[key];
    const written = fieldOf(declaration, "type");
    if (typeof written !== "string") throw this.refuse(key, "has no type");
    const type = tokenOf(written);
    const ownName = fieldOf(declaration, "name");
    const name = typeof ownName === "string" && ownName !== "" ? ownName : key;
    const options = fieldOf(declaration, "options");
    const parent = this.target(fieldOf(options, "parent"), depth) ?? owner;
    const qualifiedType = parent ? `${parent.qualifiedType}$${type}` : type;
    const urn = urnOf(stack, project, qualifiedType, name);
    budget.spend(urn, depth);
    const explicit = fieldOf(options, "provider") ?? fieldOf(options, "providers");
    // A provider that cannot be told is taken to be like no other.
    const provider = explicit === undefined ? parent?.provider : (this.target(explicit, depth)?.urn ?? urn);
    const identity = { urn, type, name, qualifiedType, provider };
    this.identities.set(key, identity);
    return identity;
  }

  /** The one resource that an option names. */
  private target(expression: unknown, depth: number): Identity | undefined {
    const sources = new Set<string>();
    if (expression !== undefined) this.evaluator.expand(this.evaluator.evaluate(expression), sources);
    const [key] = sources;
    return key === undefined || sources.size > 1 ? undefined : this.identity(key, depth + 1);
  }

  private refuse(key: string, problem: string): InputError {
    const line = this.settings.locate?.(this.declarations, key)?.line;
    const where = line === undefined ? "" : ` at line ${line}`;
    return new InputError(this.settings.file, `the resource ${JSON.stringify(key)}${where} ${problem}.`);
  }
}
