import { Option, type Command } from "commander";
import { writeFileSync } from "node:fs";
import { catalogue } from "../../policies";
import { readConfig } from "../config/read";
import { isAmong } from "../config/write";
import { analyze } from "../core/analyze";
import type { FindingLevel } from "../core/finding";
import { readSource, type ReadOptions } from "../readers";
import { InputError, systemCause } from "../readers/error";
import { jsonReport } from "../reporters/json";
import { fails, type Result, type Run } from "../reporters/result";
import { textReport } from "../reporters/text";
import { complain, EXIT } from "./exit";

/* eslint-disable @typescript-eslint/no-require-imports -- What only some runs need is loaded by those runs. */
const REPORTS = {
  text: ({ results, errors }: Run) => textReport(results, { errors }),
  json: jsonReport,
  sarif: (run: Run) => (require("../reporters/sarif") as typeof import("../reporters/sarif")).sarifReport(run),
  junit: (run: Run) => (require("../reporters/junit") as typeof import("../reporters/junit")).junitReport(run),
};
/* eslint-enable @typescript-eslint/no-require-imports */

interface CheckOptions extends ReadOptions {
  readonly config?: string;
  readonly format: keyof typeof REPORTS;
  readonly output?: string;
  readonly failOn: FindingLevel;
}

export function addCheckCommand(program: Command, version: string): void {
  program
    .command("check")
    .description("check Pulumi YAML programs, previews and stack exports")
    .argument("<file...>", "a program or its folder, `pulumi preview --json`, `pulumi stack export`, or - for stdin")
    .option("-c, --config <file>", "a policy config, as for --policy-pack-config")
    .addOption(new Option("-f, --format <format>", "the report's format").choices(Object.keys(REPORTS)).default("text"))
    .option("-o, --output <file>", "write the report to a file, and print the text report")
    .addOption(
      new Option("--fail-on <level>", "the lowest level that fails")
        .choices(["mandatory", "advisory"])
        .default("mandatory"),
    )
    .option("--stack <name>", "the stack in a YAML program's URNs, for exemptions that name one")
    .option("--project-dir <folder>", "the project's folder, for the source lines in a preview or export")
    .action((paths: string[], options: CheckOptions) => {
      const run = check(paths, options, version);
      const hasFindings = run.results.some(({ analysis }) => analysis.findings.some((one) => fails(one, run.failOn)));
      process.exitCode = hasFindings ? EXIT.findings : EXIT.clean;
      run.errors.forEach(complain);
      if (run.results.length > 0) report(run, options, paths);
    });
}

/** One file that cannot be read does not keep the others from being checked. */
function check(paths: readonly string[], options: CheckOptions, version: string): Run {
  const config = options.config === undefined ? {} : readConfig(options.config, catalogue);
  const results: Result[] = [];
  const errors: InputError[] = [];
  for (const path of new Set(paths)) {
    try {
      const source = readSource(path, options);
      const analysis = analyze(source.resources, { rules: catalogue, config, isComplete: source.isComplete });
      results.push({ source, analysis });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  return { results, errors, rules: catalogue, failOn: options.failOn, version };
}

function report(run: Run, { format, output = "-", config }: CheckOptions, paths: readonly string[]): void {
  const { results, errors } = run;
  const isText = format === "text" || output !== "-";
  process.stdout.write(isText ? textReport(results, { color: wantsColor(), errors }) : REPORTS[format](run));
  if (output === "-") return;
  save(output, REPORTS[format](run), [...paths, ...results.map(({ source }) => source.file), config ?? []].flat());
}

function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : process.stdout.isTTY && TERM !== "dumb";
}

function save(output: string, content: string, inputs: readonly string[]): void {
  if (isAmong(output, inputs)) {
    throw new InputError(output, "is one of the inputs, so the report was not written over it.");
  }
  try {
    writeFileSync(output, content);
  } catch (error) {
    throw new InputError(output, `cannot be written: ${systemCause(error)}.`);
  }
}
