import { problemWith } from "../config/problem";
import { repeats } from "../core/values";

const TEXT = { type: "string" };
const TEXTS = { type: ["string", "array"], items: TEXT };
const MAP = { type: "object" };

function block(properties: object, required: readonly string[]): Record<string, unknown> {
  return { type: "object", properties, required, additionalProperties: false };
}

const CASE = { name: TEXT, set: MAP, outputs: MAP, options: MAP, stage: { enum: ["preview", "deployed"] } };

const FIXTURE_SCHEMA = {
  ...block(
    {
      policy: TEXT,
      level: { enum: ["mandatory", "advisory", "disabled"] },
      options: MAP,
      resources: { ...MAP, additionalProperties: block({ type: TEXT, properties: MAP, options: MAP }, ["type"]) },
      valid: { type: "array", items: block({ ...CASE, also: TEXTS }, ["name"]) },
      invalid: { type: "array", items: block({ ...CASE, field: TEXTS, says: TEXTS, fixed: MAP }, ["name"]) },
    },
    ["policy", "level", "resources"],
  ),
  // A place for YAML anchors.
  patternProperties: { "^x-": {} },
};

interface Named {
  readonly name: string;
}

/** Why a parsed file is not a fixture, if it is not. A misspelt key would make a case test less than it says. */
export function problemWithFixture(fixture: unknown): string | undefined {
  const malformed = problemWith(fixture, FIXTURE_SCHEMA);
  if (malformed) return malformed;
  const { valid = [], invalid = [] } = fixture as { valid?: Named[]; invalid?: Named[] };
  const [repeated] = [valid, invalid].flatMap((cases) => repeats(cases, ({ name }) => name));
  return repeated && `two cases are named ${JSON.stringify(repeated[0].name)}.`;
}
