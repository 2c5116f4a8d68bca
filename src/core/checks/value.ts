import type { Field, Scalar } from "../field";
import type { Check } from "../rule";
import { intendedValue } from "../spelling";
import { choices } from "../wording";
import { each, type Paths } from "./scope";

export interface EnumOptions {
  /** Values that pass, though a message does not offer them, such as `""`. */
  readonly tolerated?: readonly Scalar[];
}

/** One of these values, in exact case. For a near miss the message gives the right spelling. */
export function oneOf<T>(paths: Paths<T>, allowed: readonly Scalar[], { tolerated = [] }: EnumOptions = {}): Check<T> {
  const spellings = allowed.map(String);
  const useAllowed = allowed.length === 1 ? "Use that value" : "Use one of those values";
  const passing = new Set([...spellings, ...tolerated.map(String)]);
  return each(paths, (field, report) => {
    const { text } = field;
    if (text === undefined || passing.has(text)) return;
    const intended = intendedValue(text, spellings);
    const fix = intended === undefined ? useAllowed : `Write "${intended}", spelt exactly so`;
    report(field, `must be ${choices(allowed)}${field.quoted}. ${fix}.`);
  });
}

export interface RangeOptions {
  /** Such as `seconds`. */
  readonly unit?: string;
  /** Most providers cut a fraction off; some refuse it; a decimal field keeps it. */
  readonly fractions?: "cut" | "refused" | "kept";
  /** The provider leaves 0 out of the request. */
  readonly zeroIsUnset?: boolean;
  /** Says "should", for a warning. */
  readonly advice?: boolean;
  /** Replaces the message's last sentence. */
  readonly fix?: string;
}

/** A number from `min` to `max`, both included. `max` may be `Infinity`. */
export function range<T>(paths: Paths<T>, min: number, max: number, options: RangeOptions = {}): Check<T> {
  const { unit, fractions = "cut", zeroIsUnset, advice, fix = "Set a value in that range." } = options;
  const isWhole = fractions === "refused";
  const lowerBound = isWhole ? `from ${min} up` : `at least ${min}`;
  const bounds = max === Infinity ? lowerBound : `from ${min} to ${max}`;
  const words = isWhole ? ["a whole number", unit && `of ${unit}`, bounds] : [bounds, unit];
  const allowed = words.filter(Boolean).join(" ");
  return each(paths, (field, report) => {
    if (!advice && isWord(field)) report(field, `must be ${allowed}. Write a plain number, with no unit.`);
    const value = fractions === "cut" ? field.integer : field.number;
    if (value === undefined || (zeroIsUnset && value === 0)) return;
    if (value < min || value > max || (isWhole && !Number.isInteger(value))) {
      report(field, `${advice ? "should" : "must"} be ${allowed}${field.quoted}. ${fix}`);
    }
  });
}

/** Text that no provider parses as a number, such as `30s`. Go's parser also takes forms like `0x10` and `1_000`. */
function isWord({ text = "" }: Field): boolean {
  return Number.isNaN(Number(text.replaceAll("_", "")));
}

/** At most this many characters, counted in code points. */
export function maxLength<T>(paths: Paths<T>, max: number, fix = "Shorten it."): Check<T> {
  return each(paths, (field, report) => {
    const { text = "" } = field;
    // A code point takes at most two UTF-16 units, so a longer text need not be counted to its end.
    if (text.length > max && Array.from(text.slice(0, 2 * max + 1)).length > max) {
      report(field, `must be at most ${max} characters long. ${fix}`);
    }
  });
}

/** A list of at most this many items. */
export function maxItems<T>(paths: Paths<T>, max: number): Check<T> {
  return each(paths, (field, report) => {
    const { length = 0 } = field;
    if (length > max)
      report(
        field,
        `must have at most ${max} ${max === 1 ? "entry" : "entries"} (it has ${length}). Remove the others.`,
      );
  });
}

export interface FormatOptions {
  /** Tests `""` too, which otherwise counts as unset. */
  readonly testEmpty?: boolean;
}

/** Text that passes a test. `text` follows the path in the message. */
export function format<T>(
  paths: Paths<T>,
  test: RegExp | ((text: string) => boolean),
  text: string,
  { testEmpty }: FormatOptions = {},
): Check<T> {
  const passes = test instanceof RegExp ? (value: string) => test.test(value) : test;
  return each(paths, (field, report) => {
    const value = field.text;
    if (value !== undefined && (value !== "" || testEmpty) && !passes(value)) report(field, text);
  });
}
