import { settingsOf, type PolicyConfig, type PolicySettings } from "../core/config";
import type { Rule } from "../core/rule";
import { groupBy } from "../core/values";
import { coverageOf, type ListedExemption } from "./exemptions";
import { presetConfig, type Preset } from "./presets";

export interface Layers {
  readonly preset?: Preset;
  /** Levels and options that replace the preset's. As in Pulumi, its `all` goes first, then its named entries. */
  readonly config?: PolicyConfig;
  /** Added to any that `config` has. */
  readonly exemptions?: readonly ListedExemption[];
}

/** One config for Pulumi, in which every entry has its level. The layers must have been checked. */
export function composeConfig(layers: Layers, rules: readonly Rule[]): Record<string, PolicySettings> {
  const { preset = "default", config = {}, exemptions = [] } = layers;
  const coverage = coverageOf(exemptions, rules);
  const listed = groupBy(
    exemptions.flatMap(({ policy, ...exemption }) => coverage.get(policy)?.map((name) => ({ name, exemption })) ?? []),
    ({ name }) => name,
  );
  const all = settingsOf(config.all);
  const entries = Object.entries(presetConfig(preset, rules)).map(([name, level]) => {
    const settings = { ...level, ...all, ...settingsOf(config[name]) };
    const added = listed.get(name)?.map(({ exemption }) => exemption);
    return [name, added ? { ...settings, exemptions: [...(settings.exemptions ?? []), ...added] } : settings] as const;
  });
  return {
    ...("environments" in config && { environments: config.environments as PolicySettings }),
    ...(all.enforcementLevel && { all }),
    ...Object.fromEntries(entries),
  };
}
