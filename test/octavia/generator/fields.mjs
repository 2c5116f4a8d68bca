// Mutations of one field. Whether the result is valid is for Octavia to say.
import * as valid from "./valid.mjs";
import * as values from "./values.mjs";

const { between, choice, either, listOf, oneOf, text, upTo } = values;

/** One mutation for each field, on stacks where the resource meets `applies`. An `undefined` value removes the field. */
function vary(target, sources, applies = () => true) {
  return Object.entries(sources).map(([field, source]) => ({
    name: `${target}.${field}`,
    target,
    applies: (stack) => applies(stack[target].properties),
    apply(stack, random) {
      const { properties } = stack[target];
      const holder = target === "members" ? random.pick(properties.members) : properties;
      holder[field] = source(random);
      if (holder[field] === undefined) delete holder[field];
    },
  }));
}

const absent = () => undefined;
const required = (source) => either(source, source, source, source, absent);
const port = between(1, 65535);
const timeout = between(0, 2073600000);
const name = upTo(255);
const tenantId = upTo(36, ["f"]);
const labels = { name, description: name, tags: listOf(name) };
const id = oneOf(valid.UUID.replaceAll("-", ""), valid.UUID.toUpperCase(), "private-subnet", "");
const reference = (label) => either(oneOf(valid.secret(label), "", undefined), upTo(255, ["a"]));
const tls = {
  tlsCiphers: either(text(valid.CIPHERS), oneOf("AES128-SHA, AES256-SHA", "NO-SUCH-CIPHER"), upTo(2048, ["A"])),
  tlsVersions: listOf(choice(...valid.TLS_VERSIONS, "SSLv3", "TLSv1.0")),
  alpnProtocols: listOf(choice(...valid.ALPN_PROTOCOLS, "h3")),
};
const server = {
  name,
  address: required(either(values.address, values.address, oneOf("169.254.169.254", "169.254.169.253"))),
  monitorAddress: values.address,
  protocolPort: required(port),
  monitorPort: port,
  weight: between(0, 256),
};
const headers = (names) => (random) => ({ [names(random)]: random.pick(["true", "false", "yes", ""]) });
const persistence = (types, names) => (random) => ({ type: types(random), cookieName: names(random) });
const cookieName = either(text("sid", "JSESSIONID", "é"), oneOf("会话", "a会话", "a\n"), upTo(255));
const monitorTypes = ["HTTP", "HTTPS", "PING", "SCTP", "TCP", "TLS-HELLO", "UDP-CONNECT"];
const ruleTypes = ["COOKIE", "FILE_TYPE", "HEADER", "HOST_NAME", "PATH", "SSL_CONN_HAS_CERT", "SSL_VERIFY_RESULT"];
const ruleValue = either(text("beta", "/api", '"two words"'), oneOf("two words", '"', "a,b", "", undefined), upTo(255));
const isSsl = ({ type }) => type.startsWith("SSL_");

/** The same mutations several times over, for fields whose grammar has many edges. */
const often = (mutations) => Array(5).fill(mutations).flat();

export const FIELD_MUTATIONS = [
  ...vary("lb", { ...labels, tenantId, availabilityZone: name, vipSubnetId: either(id, absent), vipQosPolicyId: id }),
  ...vary("lb", { loadbalancerProvider: oneOf("amphora", "a".repeat(65), "") }),
  ...often(vary("lb", { vipAddress: values.address })),

  ...vary("listener", {
    ...labels,
    ...tls,
    tenantId,
    loadbalancerId: oneOf("my-load-balancer", "", undefined),
    protocol: required(choice(...valid.LISTENER_PROTOCOLS, "PROXY")),
    protocolPort: required(port),
    connectionLimit: between(-1, 1000000),
    timeoutClientData: timeout,
    timeoutMemberConnect: timeout,
    timeoutMemberData: timeout,
    timeoutTcpInspect: timeout,
    defaultTlsContainerRef: reference("site"),
    sniContainerRefs: either(listOf(upTo(255, ["a"])), oneOf([], [valid.secret("a"), valid.secret("a")])),
    clientCaTlsContainerRef: reference("ca"),
    clientCrlContainerRef: reference("crl"),
    clientAuthentication: choice("NONE", "OPTIONAL", "MANDATORY"),
    insertHeaders: headers(oneOf(...valid.FORWARDED_HEADERS, "X-SSL-Issuer")),
    allowedCidrs: oneOf(["10.0.0.0/8", "10.0.0.0/8"], ["10.0.0.0/8", "10.0.0.1/8"], ["10.0.0.0/8", "10.0.0.0/9"], [""]),
  }),
  ...vary(
    "listener",
    {
      ...tls,
      defaultTlsContainerRef: reference("site"),
      sniContainerRefs: oneOf([], [""], [valid.secret("site")], [valid.secret("a"), valid.secret("a")]),
      clientCaTlsContainerRef: reference("ca"),
      clientCrlContainerRef: reference("crl"),
      insertHeaders: (random) => ({ "X-Forwarded-For": name(random) }),
    },
    ({ protocol }) => protocol === "TERMINATED_HTTPS",
  ),
  ...often(vary("listener", { allowedCidrs: listOf(values.cidr) })),
  ...often(
    vary(
      "listener",
      { insertHeaders: headers(choice(...valid.FORWARDED_HEADERS, ...valid.SSL_HEADERS, "X-Forwarded-Host")) },
      valid.speaksHttp,
    ),
  ),

  ...vary("pool", {
    ...labels,
    ...tls,
    tenantId,
    protocol: required(choice(...valid.POOL_PROTOCOLS, "TERMINATED_HTTPS")),
    lbMethod: required(choice(...valid.METHODS, "SOURCE_IP_PORT")),
    loadbalancerId: oneOf("${lb.id}", "", undefined),
    tlsEnabled: oneOf(true, false),
    tlsContainerRef: reference("client"),
    caTlsContainerRef: reference("ca"),
    crlContainerRef: reference("crl"),
  }),
  ...vary("pool", tls, ({ tlsEnabled }) => tlsEnabled),
  ...often(
    vary("pool", { persistence: persistence(choice("SOURCE_IP", "HTTP_COOKIE", "APP_COOKIE"), oneOf("sid", "")) }),
  ),
  ...often(
    vary("pool", { persistence: persistence(oneOf("APP_COOKIE"), cookieName) }, (pool) => !valid.isDatagram(pool)),
  ),

  ...vary("monitor", {
    name,
    tenantId,
    poolId: absent,
    type: required(choice(...monitorTypes)),
    delay: required(oneOf(-1, 0, 3, 86400)),
    timeout: required(oneOf(-1, 0, 1, 4, 60)),
    maxRetries: required(between(1, 10)),
    maxRetriesDown: between(1, 10),
    httpMethod: choice(...valid.HTTP_METHODS),
    httpVersion: oneOf("1.0", "1.1", "2.0", "1", "HTTP/1.1", undefined),
    urlPath: either(oneOf("/", ""), upTo(2048, ["a"], "/")),
    expectedCodes: oneOf("200", ""),
    domainName: oneOf("example.com", ""),
  }),
  ...vary("monitor", { delay: oneOf(2, 3, 4) }, ({ type, timeout }) => /UDP|SCTP/.test(type) && timeout === 1),
  ...often(
    vary("monitor", { urlPath: values.urlPath, expectedCodes: values.statusCodes }, ({ type }) => type === "HTTP"),
  ),
  ...often(vary("monitor", { domainName: values.domainName }, ({ httpVersion }) => httpVersion === "1.1")),

  ...vary("member", { ...server, tags: listOf(name), tenantId, subnetId: id }),
  ...often(vary("member", { address: values.address })),
  ...vary("members", { ...server, subnetId: id }),

  ...vary("policy", {
    name,
    description: name,
    tenantId,
    listenerId: absent,
    action: required(choice("REJECT", "REDIRECT_TO_POOL", "REDIRECT_TO_URL", "REDIRECT_PREFIX")),
    position: between(0, 2147483647),
    redirectPoolId: oneOf("${pool.id}", undefined),
    redirectUrl: oneOf("https://example.com/", undefined),
    redirectPrefix: oneOf("https://example.com", undefined),
    redirectHttpCode: oneOf(200, 300, 301, 304, 308, 309),
  }),
  ...often(vary("policy", { redirectUrl: values.url }, ({ redirectUrl }) => redirectUrl)),
  ...often(vary("policy", { redirectPrefix: values.url }, ({ redirectPrefix }) => redirectPrefix)),

  ...vary("rule", {
    tenantId,
    type: required(choice(...ruleTypes, "SSL_DN_FIELD")),
    key: oneOf("Accept", "", undefined),
  }),
  ...often(vary("rule", { compareType: required(choice(...valid.COMPARISONS)) })),
  ...often(vary("rule", { key: either(text("X-Channel"), text("a"), upTo(255, ["a"])) }, ({ key }) => key)),
  ...often(vary("rule", { value: ruleValue }, (rule) => !isSsl(rule) && rule.compareType !== "REGEX")),
  ...often(vary("rule", { value: ruleValue }, ({ type, compareType }) => type === "COOKIE" && compareType !== "REGEX")),
  ...often(vary("rule", { value: values.regularExpression }, ({ compareType }) => compareType === "REGEX")),
  ...often(vary("rule", { value: either(text("true", "TRUE", "0", "21"), oneOf("false", "-1", "1.0", "٣")) }, isSsl)),
];
