import { analyze } from "../core/analyze";
import type { PolicySettings } from "../core/config";
import { exemptionsIn } from "../core/exemptions";
import type { Rule } from "../core/rule";
import type { Source } from "../readers";

export interface Target {
  readonly policy: string;
  /** A whole URN. */
  readonly resource: string;
}

export interface Baseline {
  /** What has a finding and no exemption. */
  readonly fresh: readonly Target[];
  /** What has a finding because its exemption ran out. Someone chose that date, so it stands. */
  readonly lapsed: readonly Target[];
  readonly checked: number;
}

/** Today's findings, once for each policy and resource. */
export function baselineOf(
  sources: Iterable<Source>,
  config: Readonly<Record<string, PolicySettings>>,
  rules: readonly Rule[],
): Baseline {
  const fresh = new Map<string, Target>();
  const lapsed = new Map<string, Target>();
  let checked = 0;
  for (const { resources, isComplete } of sources) {
    const analysis = analyze(resources, { rules, config, isComplete });
    checked += analysis.checked;
    for (const { policy, resource, crashed } of analysis.findings) {
      if (crashed || !resource) continue;
      const targets = exemptionsIn(config[policy]?.exemptions).covering(resource) ? lapsed : fresh;
      targets.set(`${resource.urn} ${policy}`, { policy, resource: resource.urn });
    }
  }
  return { fresh: inOrder(fresh), lapsed: inOrder(lapsed), checked };
}

/** By URN, so that one stack's entries stand together, whatever order the files came in. */
function inOrder(targets: ReadonlyMap<string, Target>): Target[] {
  return [...targets].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, target]) => target);
}
