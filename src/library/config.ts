import { catalogue } from "../../policies";
import { composeConfig } from "../config/compose";
import type { ListedExemption } from "../config/exemptions";
import { PRESETS, type Preset } from "../config/presets";
import { unknownName } from "../config/problem";
import { readList, toExemptions } from "../config/read";
import type { PolicyConfig } from "../core/config";
import { configFrom, type CheckOptions } from "./check";
import { requireValidRules } from "./rules";

export interface BuildConfigOptions extends Pick<CheckOptions, "config" | "rules"> {
  readonly preset?: Preset;
  /** A list of exemptions, or the path of one. */
  readonly exemptions?: readonly ListedExemption[] | string;
}

/** What `lbguard config` writes, for any rules. */
export function buildConfig(options: BuildConfigOptions = {}): PolicyConfig {
  const { preset = "default", config, exemptions: given = [], rules = catalogue } = options;
  requireValidRules(rules);
  if (!PRESETS.includes(preset)) throw new Error(`buildConfig: ${unknownName("preset", preset, PRESETS)}`);
  const exemptions = typeof given === "string" ? readList(given, rules) : toExemptions(given, "The exemptions", rules);
  return composeConfig({ preset, config: configFrom(config, rules), exemptions }, rules);
}
