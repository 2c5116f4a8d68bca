import { groupBy } from "../../dist/src/core/values.js";
import { DIFFERENCES } from "./differences.mjs";

export const wasSent = ({ unsent }) => !unsent;

export const uses = (difference) => (outcome) => outcome.disagreements.some((found) => found.difference === difference);

/** The agreement figure of one set of stacks, and what was left out of it. */
export function summary(title, outcomes) {
  const sent = outcomes.filter(wasSent);
  const accepted = sent.filter(({ accepted }) => accepted).length;
  const agreed = sent.filter(({ disagreements }) => disagreements.length === 0).length;
  const unexplained = sent.filter(uses(undefined)).length;
  return [
    `${title}: ${sent.length} sent; Octavia accepted ${accepted} and refused ${sent.length - accepted}`,
    `  agreement: ${agreed} (${((100 * agreed) / sent.length).toFixed(1)}%)`,
    `  known differences: ${sent.length - agreed - unexplained}; unexplained: ${unexplained}`,
    ...[...groupBy(outcomes, ({ unsent }) => unsent)].map(([why, { length }]) => `  not sent: ${length} with ${why}`),
  ].join("\n");
}

export function differenceTable(outcomes) {
  const rows = DIFFERENCES.map((difference) => {
    const count = String(outcomes.filter(uses(difference)).length).padStart(5);
    return `${count}  ${difference.blocks ? "blocks" : "passes"} ${difference.what}: ${difference.reason}`;
  });
  return ["Known differences, with the number of stacks. The pack:", ...rows].join("\n");
}

/** An unexplained outcome, with its stack as the `resources` of a Pulumi YAML program. */
export function failure({ stack, disagreements }) {
  const lines = disagreements.filter(({ difference }) => !difference).map(({ stage, text }) => `  ${stage}: ${text}`);
  return [stack.name, ...lines, `  ${JSON.stringify(stack.resources)}`].join("\n");
}
