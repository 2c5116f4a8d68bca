import { evaluateResource, evaluateStack } from "../../src/core/evaluate";
import { Field } from "../../src/core/field";
import type { ResourceKind } from "../../src/core/kind";
import type { Rule } from "../../src/core/rule";
import { Stack } from "../../src/core/stack";
import { Subject } from "../../src/core/subject";
import type { FixtureCase } from "../../src/testing/fixture";
import { resourcesAt } from "../../src/testing/stages";

export interface Read {
  readonly rule: Rule;
  readonly kind: ResourceKind;
  /** Such as `members[].address`. */
  readonly path: string;
}

/** What each rule really reads, found by watching it run on its own fixtures, so that no list can go stale. */
export function traceReads(rules: readonly Rule[], cases: readonly FixtureCase[]): Read[] {
  return rules.flatMap((rule) => {
    const reads = new Map<string, Read>();
    const record = (field: Field): void => {
      const { root } = field;
      if (!(root instanceof Subject) || isInMap(field)) return;
      const path = field.path.replace(/\d+\]/g, "]");
      reads.set(`${root.kind.types.join()} ${path}`, { rule, kind: root.kind, path });
    };
    for (const testCase of cases.filter(({ policy }) => policy === rule.name)) {
      for (const stage of testCase.stages) {
        const resources = resourcesAt(stage, testCase, rules);
        watching(record, () => {
          if (rule.scope === "stack") evaluateStack(rule, new Stack(resources), testCase.options);
          else for (const resource of resources) evaluateResource(rule, resource, testCase.options);
        });
      }
    }
    return [...reads.values()];
  });
}

/** An entry of a map has the map's own path, so the paths below it are not the SDK's. */
function isInMap({ parent, keys }: Field): boolean {
  return parent !== undefined && (parent.keys.length === keys.length || isInMap(parent));
}

/** Every read by name goes through `Field.child`. Watching it here keeps the pack itself free of any tracing. */
function watching(onRead: (field: Field) => void, run: () => void): void {
  const prototype = Field.prototype as unknown as { child: (this: Field, key: string) => Field };
  const { child } = prototype;
  prototype.child = function (key) {
    const field = child.call(this, key);
    onRead(field);
    return field;
  };
  try {
    run();
  } finally {
    prototype.child = child;
  }
}
