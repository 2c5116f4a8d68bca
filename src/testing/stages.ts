import { isDeepStrictEqual } from "node:util";
import type { ResourceKind } from "../core/kind";
import type { Resource } from "../core/resource";
import { kindsOf, type Rule } from "../core/rule";
import type { Properties } from "../core/values";
import { resourcesOfProgram } from "../readers/program";
import type { Declarations, FixtureCase, Stage } from "./fixture";

/** An id, and any other identifying output, that no other resource has. */
function inventIdentifiers(
  kind: ResourceKind | undefined,
  resource: Pick<Resource, "type" | "name" | "inputs">,
  serial: number,
): Properties {
  return kind?.cloud?.inventIdentifiers(resource, serial) ?? { id: `id-${serial}` };
}

/** A case's resources at a first preview, where ids are unknown, or deployed, where they are known. */
export function resourcesAt(stage: Stage, testCase: FixtureCase, rules: readonly Rule[]): Resource[] {
  if (stage === "preview") return resourcesOfProgram({ resources: testCase.resources });
  const deployed = deploy(testCase.withOutputs, kindsOf(rules));
  return resourcesOfProgram({ resources: testCase.resources }, { deployed }).map((resource) => ({
    ...resource,
    outputs: deployed.get(resource.name) ?? {},
  }));
}

/** An id may depend on inputs that are themselves ids, so this goes round until nothing changes. */
function deploy(resources: Declarations, kinds: ReadonlyMap<string, ResourceKind>): Map<string, Properties> {
  let deployed = new Map<string, Properties>();
  for (let round = 0; round <= Object.keys(resources).length; round++) {
    const previous = deployed;
    deployed = new Map(
      resourcesOfProgram({ resources }, { deployed }).map((resource, index) => [
        resource.name,
        { ...inventIdentifiers(kinds.get(resource.type), resource, index + 1), ...resource.inputs },
      ]),
    );
    if (isDeepStrictEqual(deployed, previous)) break;
  }
  return deployed;
}
