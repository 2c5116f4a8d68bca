import { Option, type Command } from "commander";
import { catalogue } from "../../policies";
import { policiesOf } from "../core/config";

interface RulesOptions {
  readonly provider?: string;
  readonly format: "text" | "json";
}

export function addRulesCommand(program: Command): void {
  const providers = [...new Set(catalogue.map(({ provider }) => provider))];
  program
    .command("rules")
    .description("list the policies, with their default levels")
    .addOption(new Option("--provider <name>", "only those of one provider").choices(providers))
    .addOption(new Option("-f, --format <format>", "the list's format").choices(["text", "json"]).default("text"))
    .action((options: RulesOptions) => {
      process.stdout.write(`${listing(options)}\n`);
    });
}

function listing({ provider, format }: RulesOptions): string {
  const policies = policiesOf(catalogue)
    .map(({ name, level, description, rule }) => ({ name, level, provider: rule.provider, description }))
    .filter((policy) => provider === undefined || policy.provider === provider);
  if (format === "json") return JSON.stringify({ formatVersion: 1, policies }, null, 2);
  const width = Math.max(...policies.map(({ name }) => name.length));
  return policies
    .map(({ name, level, description }) => `${name.padEnd(width)}  ${level.padEnd(9)}  ${description}`)
    .join("\n");
}
