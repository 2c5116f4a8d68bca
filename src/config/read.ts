import type { PolicyConfig } from "../core/config";
import type { Rule } from "../core/rule";
import { InputError } from "../readers/error";
import { nameOf, parseData, parseJson, readText } from "../readers/text";
import { problemWithConfig } from "./check";
import { problemWithList, type ListedExemption } from "./exemptions";

/** A file for `--policy-pack-config`. As for Pulumi, it is JSON, and may be empty or left out. */
export function readConfig(path: string | undefined, rules: readonly Rule[]): PolicyConfig {
  if (path === undefined) return {};
  const text = readText(path);
  const file = nameOf(path);
  return toConfig(text.trim() === "" ? {} : parseJson(text, file), file, rules);
}

/** `origin` says in an error where the value came from. */
export function toConfig(value: unknown, origin: string, rules: readonly Rule[]): PolicyConfig {
  refuse(origin, problemWithConfig(value, rules));
  return value as PolicyConfig;
}

/** An organization's list of exemptions, in YAML or JSON. */
export function readList(path: string, rules: readonly Rule[]): ListedExemption[] {
  return parseList(readText(path), nameOf(path), rules);
}

export function parseList(text: string, file: string, rules: readonly Rule[]): ListedExemption[] {
  return toExemptions((text.trim() === "" ? null : parseData(text, file)) ?? [], file, rules);
}

export function toExemptions(value: unknown, origin: string, rules: readonly Rule[]): ListedExemption[] {
  refuse(origin, problemWithList(value, rules));
  return value as ListedExemption[];
}

function refuse(origin: string, problem: string | undefined): void {
  if (problem) throw new InputError(origin, problem);
}
