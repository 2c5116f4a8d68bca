// Where the pack and Octavia 11 may disagree, and why.
// `blocks` matches a blocking finding on a resource that Octavia created; `passes` a refusal that the pack let through.

const has = (inputs, ...fields) => fields.every((field) => (inputs[field] ?? null) !== null);
const isFromOutside = (value, stack) => {
  const name = /^\$\{([^.}]+)/.exec(value)?.[1];
  return name !== undefined && !(name in stack);
};

const ENUMS = ["clientAuthentication", "httpMethod", "httpVersion"];
const EXCLUSIVE = [
  "listenerId",
  "loadbalancerId",
  "redirectPoolId",
  "redirectUrl",
  "redirectPrefix",
  "redirectHttpCode",
];
const TARGETS = ["redirectPoolId", "redirectUrl", "redirectPrefix"];
const NEWER_HEADERS = ["X-Forwarded-IP", "X-Client-IP", "X-Real-IP"];

export const DIFFERENCES = [
  {
    what: "a monitor timeout that is not below its delay",
    reason: "the docs require it, though nothing enforces it",
    blocks: ({ field, inputs }) => field === "timeout" && inputs.timeout >= inputs.delay,
  },
  {
    what: "a zero delay, timeout, maxRetriesDown or monitorPort, or an empty enum",
    reason: "the provider refuses it before any request",
    blocks: ({ field, value }) =>
      value === 0
        ? /(^|\.)(delay|timeout|maxRetriesDown|monitorPort)$/.test(field)
        : value === "" && ENUMS.includes(field),
  },
  {
    what: "SSLv3, httpVersion 1, or any odd TLS version where TLS is off",
    reason: "the provider's lists are stricter",
    blocks: ({ field, value, inputs }) =>
      field.startsWith("tlsVersions[")
        ? value === "SSLv3" || !(inputs.tlsEnabled || inputs.defaultTlsContainerRef || inputs.sniContainerRefs?.length)
        : field === "httpVersion" && value === "1",
  },
  {
    what: "a pool with both parents",
    reason: "the provider takes exactly one",
    blocks: ({ kind, field, inputs }) =>
      kind === "pool" && EXCLUSIVE.includes(field) && has(inputs, "listenerId", "loadbalancerId"),
  },
  {
    what: "an L7 policy with a second target, a target beside REJECT, or a status code beside a pool or URL",
    reason: "the provider refuses these pairs",
    blocks: ({ kind, field, inputs }) =>
      kind === "l7policy" &&
      EXCLUSIVE.includes(field) &&
      (TARGETS.filter((target) => has(inputs, target)).length > (inputs.action === "REJECT" ? 0 : 1) ||
        (has(inputs, "redirectHttpCode") && (has(inputs, "redirectPoolId") || has(inputs, "redirectUrl")))),
  },
  {
    what: "a key on an L7 rule that is not COOKIE or HEADER",
    reason: "the provider refuses it",
    blocks: ({ kind, field, inputs }) =>
      kind === "rule" && field === "key" && ["FILE_TYPE", "HOST_NAME", "PATH"].includes(inputs.type),
  },
  {
    what: "three newer headers",
    reason: "releases after Octavia 11 take them",
    passes: ({ fault, properties }) =>
      /valid option for insert_headers/.test(fault) && NEWER_HEADERS.some((name) => name in properties.insertHeaders),
  },
  {
    what: "an id that is not a UUID",
    reason: "it warns, since users' tests hold placeholder ids",
    passes: ({ fault, warnings }) =>
      /UUID format|not found/i.test(fault) && warnings.some(({ field }) => /Id$/.test(field)),
  },
  {
    what: "a regular expression that Python cannot compile",
    reason: "it has no Python parser, so it blocks only what is surely broken",
    passes: ({ fault }) => /Unable to parse regular expression/.test(fault) && !/control characters/.test(fault),
  },
  {
    what: "a network or member of another IP version than a VIP that the stack does not state",
    reason: "the subnet decides",
    passes: ({ fault }, stack) =>
      /IP version incompatible|mixing IPv4 and IPv6/.test(fault) &&
      !Object.values(stack).some(({ properties }) => properties.vipAddress),
  },
  {
    what: "a second pool on a listener, once that pool exists",
    reason: "an update or an import leads there, and this test only creates",
    passes: ({ fault, stage, outputs }) =>
      /already has a default pool/.test(fault) && stage === "deployed" && has(outputs, "tenantId"),
  },
  {
    what: "an unknown id or reference that the test filled in unluckily",
    reason: "it may turn out empty, or name the right load balancer",
    passes: ({ fault, properties, stage }, stack) =>
      (/revocation list/.test(fault) && isFromOutside(properties.crlContainerRef, stack)) ||
      (/cannot have child objects/.test(fault) && isFromOutside(properties.defaultPoolId, stack)) ||
      (/Cannot specify redirect_pool_id/.test(fault) &&
        stage === "preview" &&
        properties.redirectPoolId.startsWith("${")) ||
      (/^Pool .* not found/.test(fault) &&
        Object.values(stack).some((other) => isFromOutside(other.properties.loadbalancerId, stack))),
  },
];
