import { isUnknown, UNKNOWN } from "../../core/unknown";
import { isRecord, type Properties } from "../../core/values";
import { InputError } from "../error";
import type { Budget } from "../limits";

/** A value that was computed from resources, which are named by their keys. */
class Derived {
  constructor(
    readonly value: unknown,
    readonly sources: ReadonlySet<string>,
  ) {}
}

export interface Scope {
  readonly file: string;
  readonly budget: Budget;
  readonly variables: Properties;
  readonly resources: Properties;
  readonly deployed?: ReadonlyMap<string, Properties>;
}

// An unclosed `${` takes the rest of the text, so that no text is scanned twice.
const INTERPOLATION = /(\$\$|\$\{[^}]*\}?)/;
const WHOLE_REFERENCE = /^\$\{[^}]*\}$/;
const ACCESSOR = /\["([^"]*)"\]|[^.[\]]+/g;
const IN_PROGRESS = Symbol("in progress");

/**
 * Evaluates in two steps. `evaluate` shares a variable's value among its uses and keeps each part's sources beside it,
 * so that `${ids.pool}` depends on the pool alone. `expand` then makes a plain copy, within the budget.
 */
export class Evaluator {
  private readonly variables = new Map<string, unknown>();

  constructor(private readonly scope: Scope) {}

  evaluate(expression: unknown, depth = 0): unknown {
    this.scope.budget.spend(undefined, depth);
    if (typeof expression === "string") return this.interpolate(expression, depth);
    if (Array.isArray(expression)) return expression.map((item) => this.evaluate(item, depth + 1));
    if (!isRecord(expression)) return expression;
    const entries = Object.entries(expression);
    const [call] = entries;
    if (entries.length === 1 && call && /^fn::/i.test(call[0])) return this.call(call[0], call[1], depth + 1);
    const evaluated = entries.map(([key, item]) => [this.interpolate(key, depth), this.evaluate(item, depth + 1)]);
    const hasKnownKeys = evaluated.every(([key]) => typeof key === "string" && !isUnknown(key));
    return hasKnownKeys ? Object.fromEntries(evaluated) : this.unknownFrom(evaluated);
  }

  /** The entries of an evaluated map; nothing for any other value. */
  entriesOf(value: unknown): [string, unknown][] | undefined {
    return isRecord(value) && !(value instanceof Derived) ? Object.entries(value) : undefined;
  }

  /** Adds the keys of the resources that an evaluated value came from to `sources`. */
  expand(value: unknown, sources: Set<string>, depth = 0): unknown {
    const { budget } = this.scope;
    budget.spend(value, depth);
    if (value instanceof Derived) {
      for (const source of value.sources) {
        budget.spend(undefined, depth);
        sources.add(source);
      }
      return value.value;
    }
    if (Array.isArray(value)) return value.map((item) => this.expand(item, sources, depth + 1));
    const entries = this.entriesOf(value)?.map(([key, item]) => [key, this.expand(item, sources, depth + 1)]);
    return entries ? Object.fromEntries(entries) : value;
  }

  private call(name: string, argument: unknown, depth: number): unknown {
    const value = this.evaluate(argument, depth);
    if (/^fn::(un)?secret$/i.test(name)) return value;
    // The choice may fall on an item that no resource gave, so the others' sources would suggest a false link.
    return /^fn::select$/i.test(name) ? UNKNOWN : this.unknownFrom(value);
  }

  private unknownFrom(value: unknown): Derived {
    const sources = new Set<string>();
    this.expand(value, sources);
    return new Derived(UNKNOWN, sources);
  }

  private interpolate(text: string, depth: number): unknown {
    if (!text.includes("$")) return text;
    if (WHOLE_REFERENCE.test(text)) return this.resolve(text, depth);
    const sources = new Set<string>();
    const parts = text.split(INTERPOLATION).map((part) => {
      const literal = part === "$$" ? "$" : part;
      return this.expand(part.startsWith("${") ? this.resolve(part, depth) : literal, sources);
    });
    const isKnown = parts.every((part) => typeof part !== "object" && !isUnknown(part));
    const value = isKnown ? parts.join("") : UNKNOWN;
    return sources.size === 0 ? value : new Derived(value, sources);
  }

  /** Any name but a resource's or a variable's is unknown: even config with a default, which a stack may override. */
  private resolve(reference: string, depth: number): unknown {
    if (!reference.endsWith("}")) return UNKNOWN;
    const [root = "", ...path] = [...reference.slice(2, -1).matchAll(ACCESSOR)].map(([name, quoted]) => quoted ?? name);
    const { resources, variables, deployed } = this.scope;
    if (Object.hasOwn(resources, root)) {
      return new Derived(path.length === 0 ? UNKNOWN : path.reduce(member, deployed?.get(root)), new Set([root]));
    }
    return Object.hasOwn(variables, root) ? path.reduce(member, this.variable(root, depth)) : UNKNOWN;
  }

  private variable(name: string, depth: number): unknown {
    if (!this.variables.has(name)) {
      this.variables.set(name, IN_PROGRESS);
      this.variables.set(name, this.evaluate(this.scope.variables[name], depth + 1));
    }
    const value = this.variables.get(name);
    if (value !== IN_PROGRESS) return value;
    throw new InputError(this.scope.file, `the variable ${JSON.stringify(name)} depends on itself.`);
  }
}

function member(value: unknown, key: string): unknown {
  if (value instanceof Derived) return new Derived(member(value.value, key), value.sources);
  const isContainer = isRecord(value) || Array.isArray(value);
  return isContainer && Object.hasOwn(value, key) ? (value as Properties)[key] : UNKNOWN;
}
