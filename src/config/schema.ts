import { ENFORCEMENT_LEVELS, policiesOf, type Policy } from "../core/config";
import { EXEMPTIONS_SCHEMA } from "../core/exemptions";
import type { Rule } from "../core/rule";
import type { Properties } from "../core/values";

const definition = (name: string): Properties => ({ $ref: `#/definitions/${name}` });

/**
 * A JSON Schema of the whole config file, for editors. It asks for a level beside any option: without one, Pulumi stops
 * every preview after a rollback to a pack that lacks the policy.
 */
export function configSchema(rules: readonly Rule[]): Properties {
  return schemaRequiring(["enforcementLevel"], rules);
}

/** The same, with the keys that an entry in object form must have. */
export function schemaRequiring(required: readonly string[], rules: readonly Rule[]): Properties {
  const entry = (options: Properties): Properties => ({
    type: ["string", "object"],
    if: { type: "string" },
    then: definition("level"),
    properties: { enforcementLevel: definition("level"), ...options },
    required,
    additionalProperties: false,
  });
  const exemptions = definition("exemptions");
  const entryOf = ({ description, options }: Policy): Properties => ({
    description,
    ...(Object.keys(options).length > 1 ? entry({ ...options, exemptions }) : { allOf: [definition("policy")] }),
  });
  return {
    title: "Policy pack config",
    type: "object",
    properties: {
      all: { description: "The level of every policy that has none in its own entry.", ...entry({}) },
      environments: { description: "Pulumi ESC environments.", type: "array", items: { type: "string" } },
      ...Object.fromEntries(policiesOf(rules).map((policy) => [policy.name, entryOf(policy)])),
    },
    additionalProperties: false,
    definitions: { level: { enum: ENFORCEMENT_LEVELS }, exemptions: EXEMPTIONS_SCHEMA, policy: entry({ exemptions }) },
  };
}
