import { EACH_ITEM, stepsOf, type At, type Item, type Path } from "./path";
import { UNKNOWN, isUnknown } from "./unknown";
import { isRecord } from "./values";

export type Scalar = string | number | boolean;

const DECIMAL = /^[+-]?\d+(\.\d+)?$/;

/**
 * One property of a resource: absent, unknown or known. Every question has an answer that is certain, so `is` and
 * `isNot` are both false for an unknown. Ask for what you mean, and never negate an answer.
 */
export class Field<T = unknown> {
  /** Only carries the type, so that a misspelt path fails the build. */
  declare readonly shape?: T;

  constructor(
    private readonly value: unknown,
    readonly parent?: Field,
    /** Left out for the entries of a map, whose keys are the user's text and must not reach a message. */
    private readonly key?: string | number,
  ) {}

  /** The keys that lead here from the resource. */
  get keys(): (string | number)[] {
    const above = this.parent?.keys ?? [];
    return this.key === undefined ? above : [...above, this.key];
  }

  /** Such as `members[2].address`. */
  get path(): string {
    return this.keys.map((key, depth) => (typeof key === "number" ? `[${key}]` : depth ? `.${key}` : key)).join("");
  }

  get root(): Field {
    return this.parent?.root ?? this;
  }

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  get isUnknown(): boolean {
    return isUnknown(this.value);
  }

  /** Written with a known value, even an empty one. */
  get isKnown(): boolean {
    return !this.isAbsent && !this.isUnknown;
  }

  /** Absent, or one of the values that providers leave out of a request: `""`, `0`, `false`, `[]`. */
  get isUnset(): boolean {
    return !this.value || this.length === 0;
  }

  /** Known, and not one of the empty values. An empty block counts as set. */
  get isSet(): boolean {
    return !this.isUnset && !this.isUnknown;
  }

  /** A known scalar as a provider's string field receives it. */
  get text(): string | undefined {
    const { value } = this;
    if (typeof value === "string") return this.isUnknown ? undefined : value;
    return typeof value === "number" || typeof value === "boolean" ? String(value) : undefined;
  }

  /** A known number. Providers also parse a numeric string. */
  get number(): number | undefined {
    const { value } = this;
    if (typeof value === "string") return DECIMAL.test(value) ? Number(value) : undefined;
    return typeof value === "number" && !Number.isNaN(value) ? value : undefined;
  }

  /** A known number without its fraction, which most providers cut off. */
  get integer(): number | undefined {
    const { number } = this;
    return number === undefined ? undefined : Math.trunc(number);
  }

  /** The number of items of a known list. */
  get length(): number | undefined {
    return Array.isArray(this.value) ? this.value.length : undefined;
  }

  /** A known object, such as a nested block or a map. */
  get isBlock(): boolean {
    return isRecord(this.value);
  }

  /** Certainly one of these values. */
  is(...values: readonly Scalar[]): boolean {
    const { text } = this;
    return values.some((value) => String(value) === text);
  }

  /** Certainly none of these values, which an absent field is too. */
  isNot(...values: readonly Scalar[]): boolean {
    return this.isAbsent || (this.text !== undefined && !this.is(...values));
  }

  /** This field, with the provider's default when it is absent. */
  or(fallback: Scalar): Field<T> {
    return this.isAbsent ? new Field(fallback, this.parent, this.key) : this;
  }

  /** The field at a path without `[]`. Inside an unknown, or a value of the wrong type, everything is unknown. */
  get<S, P extends Path<S>>(this: Field<S>, path: P): Field<At<S, P>> {
    return stepsOf(path).reduce<Field>((field, key) => field.child(key), this) as Field<At<S, P>>;
  }

  /** Every field at a path, where `[]` stands for each item of a known list. */
  all<S, P extends Path<S>>(this: Field<S>, path: P): Field<At<S, P>>[] {
    // Most paths cross no list, and every rule runs on every preview.
    if (!path.includes(EACH_ITEM)) return [this.get(path)];
    let fields: Field[] = [this];
    for (const step of stepsOf(path)) {
      fields = step === EACH_ITEM ? fields.flatMap((field) => field.items) : fields.map((field) => field.child(step));
    }
    return fields as Field<At<S, P>>[];
  }

  /** The items of a known list; none otherwise. */
  get items(): Field<Item<T>>[] {
    return Array.isArray(this.value) ? this.value.map((item, index) => new Field(item, this, index)) : [];
  }

  /** The entries of a known map or block, without the engine's own `__` keys. Each has the path of the map. */
  get entries(): [key: string, value: Field][] {
    if (!isRecord(this.value)) return [];
    return Object.entries(this.value)
      .filter(([key]) => !key.startsWith("__"))
      .map(([key, value]) => [key, new Field(value, this)]);
  }

  /** The value for a message, such as ` (it is 256)`. Only a number is quoted: any string may be a secret. */
  get quoted(): string {
    return typeof this.value === "number" ? ` (it is ${this.value})` : "";
  }

  protected child(key: string): Field {
    const { value } = this;
    if (isRecord(value)) return new Field(Object.hasOwn(value, key) ? value[key] : undefined, this, key);
    return new Field(this.isAbsent ? undefined : UNKNOWN, this, key);
  }
}
