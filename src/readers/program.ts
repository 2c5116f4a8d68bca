import { urnOf, type Resource } from "../core/resource";
import { UNKNOWN } from "../core/unknown";
import { isRecord, type Properties } from "../core/values";

export interface Declaration {
  readonly type: string;
  readonly properties?: Properties;
}

export interface ProgramOptions {
  /** Outputs by resource key, for a stack that is deployed. Without them every reference is unknown. */
  readonly deployed?: ReadonlyMap<string, Properties>;
}

const REFERENCE = /\$\{([^.}]+)\.?([^}]*)\}/g;

/** The resources of a parsed Pulumi YAML program, as a first preview would show them. */
export function resourcesOfProgram(
  program: { readonly resources: Readonly<Record<string, Declaration>> },
  { deployed }: ProgramOptions = {},
): Resource[] {
  const declarations = new Map(Object.entries(program.resources));
  const urnFor = (key: string, { type }: Declaration): string => urnOf("dev", "project", type, key);

  const evaluate = (value: unknown, sources: Set<string>): unknown => {
    if (Array.isArray(value)) return value.map((item) => evaluate(item, sources));
    if (isRecord(value)) {
      if ("fn::secret" in value) return evaluate(value["fn::secret"], sources);
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, evaluate(item, sources)]));
    }
    const references = typeof value === "string" ? [...value.matchAll(REFERENCE)] : [];
    for (const [, key = ""] of references) {
      const declaration = declarations.get(key);
      if (declaration) sources.add(urnFor(key, declaration));
    }
    const [whole, key = "", output = ""] = references[0] ?? [];
    if (whole === undefined) return value;
    return (whole === value ? deployed?.get(key)?.[output] : undefined) ?? UNKNOWN;
  };

  return [...declarations].map(([name, declaration]) => {
    const inputs: Record<string, unknown> = {};
    const dependencies: Record<string, string[]> = {};
    for (const [property, value] of Object.entries(declaration.properties ?? {})) {
      const sources = new Set<string>();
      inputs[property] = evaluate(value, sources);
      dependencies[property] = [...sources];
    }
    const { type } = declaration;
    const outputs = { ...inputs, id: UNKNOWN };
    return { urn: urnFor(name, declaration), type, name, inputs, outputs, dependencies, autoNamed: true };
  });
}
