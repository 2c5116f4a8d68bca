import { stringify } from "yaml";
import { analyze } from "../../src/core/analyze";
import type { Rule, RuleLevel } from "../../src/core/rule";
import { groupBy } from "../../src/core/values";
import { enforcersOf } from "../../src/reporters/enforcers";
import type { FixtureCase } from "../../src/testing/fixture";
import { resourcesAt } from "../../src/testing/stages";
import { configOf } from "../../src/testing/verify";
import { code, fenced, page, prose, table } from "./markdown";

const LEVELS: Record<RuleLevel, string> = { mandatory: "blocks", advisory: "warns", disabled: "off" };

const onlyRepeats = (rule: Rule): boolean => rule.enforcedBy.every((enforcer) => enforcer === "provider");

function titleOf(rule: Rule): string {
  return [...rule.kinds.values()][0]?.cloud?.title ?? rule.provider;
}

export function rulePage(rule: Rule, cases: readonly FixtureCase[], rules: readonly Rule[]): string {
  const right = cases.find(({ isValid }) => isValid);
  const wrong = cases.find(({ isValid }) => !isValid);
  if (!right || !wrong) throw new Error(`${rule.name} needs a fixture with a valid and an invalid case.`);
  const { findings } = analyze(resourcesAt(wrong.stages[0] ?? "preview", wrong, rules), {
    rules: [rule],
    config: configOf(wrong),
  });
  const program = ({ resources }: FixtureCase): string =>
    fenced("yaml", stringify({ resources }, { aliasDuplicateObjects: false, lineWidth: 0 }));
  const fix = rule.scope === "resource" ? rule.fix : undefined;
  const facts = [
    ["Level", `${code(rule.level)} (${LEVELS[rule.level]})`],
    ["Checks", rule.scope === "stack" ? "links between resources" : "one resource at a time"],
    ["Resources", [...rule.kinds.keys()].map(code).join(", ")],
    ["Without the pack, refused by", enforcersOf(rule).join("; ")],
    ...Object.entries(rule.options ?? {}).map(([name, { description }]) => [
      `Option ${code(name)}`,
      prose(String(description)),
    ]),
    ...(fix ? [[`Fix ${code(`${rule.name}-fix`)}`, prose(fix.description)]] : []),
  ];
  return page(
    `# ${rule.name}`,
    prose(rule.description),
    prose(String(rule.why)),
    facts.map(([name, value]) => `- **${name}:** ${value}`).join("\n"),
    onlyRepeats(rule) &&
      "This rule only repeats the provider's own check. It adds a clearer message, and works in tests and in `lbguard check`, where no provider runs.",
    "## Wrong",
    Object.keys(wrong.options).length > 0 && `With the policy config ${code(JSON.stringify(configOf(wrong)))}:`,
    program(wrong),
    fenced("text", findings.map(({ resource, message }) => `${resource?.name}: ${message}`).join("\n")),
    "## Right",
    program(right),
    "## Evidence",
    rule.evidence.map((link) => `- <${link}>`).join("\n"),
  );
}

export function rulesIndex(rules: readonly Rule[]): string {
  const count = (level: RuleLevel): number => rules.filter((rule) => rule.level === level).length;
  const fixes = rules.filter((rule) => rule.scope === "resource" && rule.fix);
  const link = ({ name }: Rule): string => `[${name}](${name}.md)`;
  const sections = [...groupBy(rules, titleOf)].flatMap(([title, own]) => [
    `## ${title}`,
    table(
      ["Policy", "Level", "Rule"],
      own.map((rule) => [link(rule), LEVELS[rule.level] + (onlyRepeats(rule) ? " †" : ""), prose(rule.description)]),
    ),
  ]);
  return page(
    "# Rules",
    `${rules.length} rules: ${count("mandatory")} block, ${count("advisory")} warn, and ${count("disabled")} are opinions that are off by default.`,
    `The ${rules.filter(onlyRepeats).length} marked † only repeat a check that the provider makes at preview. They add a clearer message, and they work in tests and in \`lbguard check\`, where no provider runs.`,
    `These have a fix, which is a policy of its own named \`<name>-fix\`: ${fixes.map(link).join(", ")}.`,
    ...sections,
  );
}
