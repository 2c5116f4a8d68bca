import type { Command } from "commander";
import { catalogue } from "../../policies";
import { unknownName } from "../config/problem";
import { policiesOf, type Policy } from "../core/config";
import type { RuleLevel } from "../core/rule";
import { InputError } from "../readers/error";
import { enforcersOf } from "../reporters/enforcers";

const LEVELS: Record<RuleLevel, string> = {
  mandatory: "mandatory: it stops a preview or an update",
  advisory: "advisory: it warns",
  disabled: "disabled, until the policy config gives it a level",
};

export function addExplainCommand(program: Command): void {
  program
    .command("explain")
    .description("show what a policy checks, why, and on what evidence")
    .argument("<policy>", "a name from `lbguard rules`")
    .action((name: string) => {
      const policies = policiesOf(catalogue);
      const policy = policies.find((candidate) => candidate.name === name);
      if (policy) return void process.stdout.write(explanation(policy, policies));
      const names = policies.map((candidate) => candidate.name);
      throw new InputError("explain", `${unknownName("policy", name, names)} lbguard rules lists all.`);
    });
}

function explanation({ name, description, level, options, rule, isFix }: Policy, all: readonly Policy[]): string {
  const fixes = all.filter((other) => other.rule === rule && other.isFix && !isFix);
  const rows: [label: string, lines: readonly string[]][] = [
    ["Why", [rule.why ?? []].flat()],
    ["Level", [isFix ? "disabled; it acts only at the level remediate" : LEVELS[level]]],
    ["Fixes", isFix ? [rule.name] : []],
    [rule.scope === "stack" ? "Links" : "Resources", [...rule.kinds.keys()]],
    ["Enforced by", enforcersOf(rule)],
    ["Evidence", rule.evidence],
    ["Options", Object.entries(options).map(([option, schema]) => `${option}: ${describeOption(option, schema)}`)],
    ["Fix", fixes.map((fix) => `${fix.name}, at the level remediate: ${fix.description}`)],
  ];
  const table = rows.flatMap(([label, lines]) => lines.map((line, index) => (index ? "" : label).padEnd(13) + line));
  return [name, description, "", ...table, ""].join("\n");
}

function describeOption(option: string, { description, ...schema }: Policy["options"][string]): string {
  if (option === "exemptions") return "a list of {resource, reason, expires}";
  return [description, JSON.stringify(schema)].filter(Boolean).join(" ");
}
