import type { ResourceInputs } from "./evaluate";
import { exemptionsIn, isInForce } from "./exemptions";
import type { Edit, Rule } from "./rule";
import { Subject } from "./subject";
import type { Properties } from "./values";

export type Container = Record<string | number, unknown>;

/** What a rule's fix would change: nothing on an exempted resource, and nothing if the fix itself fails. */
export function editsFor(rule: Rule, resource: ResourceInputs, options: Properties, now: Date): readonly Edit[] {
  const kind = rule.kinds.get(resource.type);
  if (!kind || rule.scope === "stack" || !rule.fix) return [];
  const exemption = exemptionsIn(options.exemptions).covering(resource);
  if (exemption && isInForce(exemption, now)) return [];
  try {
    return rule.fix.edits(new Subject(resource.inputs, resource, kind));
  } catch {
    return [];
  }
}

/** Changes properties in place. `open` gives the block or list under a key. */
export function applyEdits(
  properties: Container,
  edits: readonly Edit[],
  open = (container: Container, key: string | number): unknown => container[key],
  wrap = (_container: Container, _key: string | number, value: unknown): unknown => value,
): void {
  for (const { field, value } of edits) {
    const { keys } = field;
    const key = keys.pop() as string | number;
    const container = keys.reduce((outer, step) => open(outer, step) as Container, properties);
    if (value === undefined) Reflect.deleteProperty(container, key);
    else container[key] = wrap(container, key, value);
  }
}
