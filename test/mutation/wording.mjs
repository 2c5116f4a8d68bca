// Keeps Stryker from mutating prose. Tests pin the field and the level of a finding, not each word of its message.
const PROSE_KEYS = new Set(["description", "why", "evidence", "enforcedBy"]);
const SENTENCE = /\w[,.:;]? \w/;

function textOf({ node }) {
  if (node.type === "StringLiteral") return node.value;
  return node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.raw).join("x") : "";
}

function shouldIgnore(path) {
  const isProse = (path.isObjectProperty() && PROSE_KEYS.has(path.node.key.name)) || SENTENCE.test(textOf(path));
  return isProse ? "wording" : undefined;
}

export const strykerPlugins = [{ kind: "Ignore", name: "wording", value: { shouldIgnore } }];
