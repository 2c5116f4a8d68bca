// Stacks that Octavia accepts. The values come from its API types and the provider's schema, not from the pack.
import { LOAD_BALANCER_ALIAS, TYPES } from "../provider.mjs";

const PROXIES = ["PROXY", "PROXYV2"];
const POOLS_BEHIND = {
  HTTP: ["HTTP", ...PROXIES],
  TERMINATED_HTTPS: ["HTTP", ...PROXIES],
  HTTPS: ["HTTPS", "TCP", ...PROXIES],
  TCP: ["HTTP", "HTTPS", "TCP", ...PROXIES],
  UDP: ["UDP"],
  SCTP: ["SCTP"],
  PROMETHEUS: [],
};

export const LISTENER_PROTOCOLS = Object.keys(POOLS_BEHIND);
export const POOL_PROTOCOLS = [...POOLS_BEHIND.TCP, "UDP", "SCTP"];
export const METHODS = ["ROUND_ROBIN", "LEAST_CONNECTIONS", "SOURCE_IP"];
export const HTTP_METHODS = ["CONNECT", "DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT", "TRACE"];
export const COMPARISONS = ["CONTAINS", "STARTS_WITH", "ENDS_WITH", "EQUAL_TO", "REGEX"];
export const TLS_VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];
export const ALPN_PROTOCOLS = ["http/1.0", "http/1.1", "h2"];
export const FORWARDED_HEADERS = ["For", "Port", "Proto"].map((name) => `X-Forwarded-${name}`);
export const SSL_HEADERS = [
  "X-SSL-Issuer",
  ...["Verify", "Has-Cert", "DN", "CN", "SHA1", "Not-Before", "Not-After"].map((name) => `X-SSL-Client-${name}`),
];
export const CIPHERS = "ECDHE+AESGCM:TLS_AES_256_GCM_SHA384:!aNULL:@SECLEVEL=2";
export const UUID = "7d1f0a52-93c4-4b7e-8a60-5e2c9b41f3d8";

export const secret = (name) => `https://keys.example.com/v1/secrets/${name}`;
export const isDatagram = ({ protocol }) => protocol === "UDP" || protocol === "SCTP";
export const speaksHttp = ({ protocol }) => protocol === "HTTP" || protocol === "TERMINATED_HTTPS";

/**
 * A stack with the `wanted` part, what it hangs on, and now and then more. The parents draw on `common`, one of a few
 * dozen sequences, so that Octavia's work on them serves many stacks.
 */
export function validStack(own, common, wanted) {
  const stack = {};
  const add = (name, kind, properties) => (stack[name] = { type: TYPES[kind], properties }).properties;
  const includes = (...names) => names.includes(wanted) || own.chance(8);
  const randomFor = (name) => (name === wanted || wanted in stack ? own : common);

  const lb = add("lb", "loadbalancer", loadBalancer(randomFor("lb")));
  if (own.chance(20)) stack.lb.type = LOAD_BALANCER_ALIAS;
  if (wanted === "lb" && own.chance(75)) return stack;
  const isIpv6 = lb.vipAddress?.includes(":");
  const front = add("listener", "listener", listener(randomFor("listener"), isIpv6));
  if (wanted === "listener" && own.chance(75)) return stack;

  const fitting = POOLS_BEHIND[front.protocol];
  const { pick } = randomFor("pool");
  const attachment = fitting.length > 0 ? pick(["byPool", "byPool", "byListener", "none"]) : "none";
  const back = add("pool", "pool", {
    ...(attachment === "byPool" ? { listenerId: "${listener.id}" } : { loadbalancerId: "${lb.id}" }),
    ...pool(randomFor("pool"), pick(fitting.length > 0 ? fitting : POOL_PROTOCOLS)),
  });
  if (attachment === "byListener") front.defaultPoolId = "${pool.id}";

  if (fitting.length > 0 && (speaksHttp(front) || !lb.loadbalancerProvider) && includes("policy", "rule")) {
    add("policy", "l7policy", policy(randomFor("policy")));
    if (includes("rule")) add("rule", "rule", rule(own));
  }
  const poolId = "${pool.id}";
  const server = (host) => member(own, isDatagram(back) ? isIpv6 : own.chance(20), host);
  if (includes("monitor")) add("monitor", "healthmonitor", { poolId, ...monitor(own, back) });
  if (wanted !== "members" && includes("member")) add("member", "member", { poolId, ...server(1) });
  else if (includes("members")) add("members", "members", { poolId, members: [server(1), server(2)] });
  return stack;
}

function loadBalancer({ pick, some }) {
  return {
    [pick(["vipSubnetId", "vipNetworkId", "vipPortId"])]: pick([UUID, "${network.id}"]),
    ...some({
      vipSubnetId: UUID,
      vipAddress: pick(["192.0.2.10", "2001:db8::10"]),
      loadbalancerProvider: pick(["amphora", "amphora", "amphorav2", "octavia"]),
      flavorId: UUID,
      vipQosPolicyId: UUID,
      availabilityZone: "zone-a",
      tags: ["web", "tier=front"],
    }),
  };
}

function tlsSettings({ some, subset }) {
  return some({ tlsCiphers: CIPHERS, tlsVersions: subset(TLS_VERSIONS), alpnProtocols: subset(ALPN_PROTOCOLS) });
}

function listener(random, isIpv6) {
  const { pick, chance, some, subset } = random;
  const protocol = pick([...LISTENER_PROTOCOLS, "HTTP", "TERMINATED_HTTPS"]);
  const terminates = protocol === "TERMINATED_HTTPS" || (protocol === "PROMETHEUS" && chance(50));
  const headers = subset([...FORWARDED_HEADERS, ...(terminates ? SSL_HEADERS : [])]);
  const insertHeaders = Object.fromEntries(headers.map((name) => [name, pick(["true", "True", "false"])]));
  const certificate = { defaultTlsContainerRef: secret("site") };
  const sni = { sniContainerRefs: [secret("shop"), secret("blog")] };
  const clientAuthentication = pick(["NONE", "OPTIONAL", "MANDATORY"]);
  const clients = {
    clientCaTlsContainerRef: secret("ca"),
    ...some({ clientAuthentication, clientCrlContainerRef: secret("crl") }),
  };
  return {
    loadbalancerId: "${lb.id}",
    protocol,
    protocolPort: pick([53, 80, 443, 8443]),
    ...some({
      connectionLimit: pick([-1, 5000]),
      timeoutClientData: 50000,
      allowedCidrs: isIpv6 ? ["2001:db8::/32", "fd00::/8"] : ["10.0.0.0/8", "203.0.113.7/32"],
      ...(speaksHttp({ protocol }) && { insertHeaders }),
    }),
    ...(terminates && {
      ...pick([certificate, sni, { ...certificate, ...sni }]),
      ...pick([{}, clients]),
      ...tlsSettings(random),
    }),
  };
}

export function pool(random, protocol) {
  const { pick, chance, some } = random;
  const cookies = isDatagram({ protocol }) ? [] : [{ type: "HTTP_COOKIE" }, { type: "APP_COOKIE", cookieName: "sid" }];
  const ca = { caTlsContainerRef: secret("ca"), ...some({ crlContainerRef: secret("crl") }) };
  const tls = { tlsEnabled: true, ...some({ tlsContainerRef: secret("client") }), ...pick([{}, ca]) };
  return {
    protocol,
    lbMethod: pick(METHODS),
    ...some({ persistence: pick([{ type: "SOURCE_IP" }, ...cookies]), adminStateUp: false }),
    ...(chance(25) && { ...tls, ...tlsSettings(random) }),
  };
}

export function monitor({ pick, some, below }, pool) {
  const type = pick(["HTTP", "TCP", ...(isDatagram(pool) ? ["SCTP", "UDP-CONNECT"] : ["HTTPS", "PING", "TLS-HELLO"])]);
  const http = {
    ...some({ httpMethod: pick(HTTP_METHODS), urlPath: "/healthz", expectedCodes: pick(["200,204", "200-299"]) }),
    ...pick([{}, { httpVersion: "1.0" }, { httpVersion: "1.1", ...some({ domainName: "www.example.com" }) }]),
  };
  return {
    type,
    delay: 5 + below(30),
    timeout: 1 + below(2),
    maxRetries: 1 + below(10),
    ...some({ maxRetriesDown: 1 + below(10) }),
    ...(type.startsWith("HTTP") && http),
  };
}

function member({ pick, some, below }, isIpv6, host) {
  return {
    address: isIpv6 ? `2001:db8:1::${host}` : `10.0.1.${host}`,
    protocolPort: pick([80, 8080]),
    ...some({ weight: below(257), subnetId: UUID, backup: true, monitorPort: 9000, monitorAddress: "10.0.2.1" }),
  };
}

function policy({ pick, some }) {
  const code = some({ redirectHttpCode: pick([301, 302, 303, 307, 308]) });
  return {
    listenerId: "${listener.id}",
    ...some({ position: pick([1, 2, 100]) }),
    ...pick([
      { action: "REJECT" },
      { action: "REDIRECT_TO_POOL", redirectPoolId: "${pool.id}" },
      { action: "REDIRECT_TO_URL", redirectUrl: "https://www.example.com/moved" },
      { action: "REDIRECT_PREFIX", redirectPrefix: "https://www.example.com", ...code },
    ]),
  };
}

function rule({ pick, some }) {
  const compareType = pick(COMPARISONS);
  return {
    l7policyId: "${policy.id}",
    ...some({ invert: true }),
    ...pick([
      { type: "COOKIE", compareType, key: "channel", value: "beta" },
      { type: "HEADER", compareType, key: "X-Channel", value: "beta" },
      { type: "HOST_NAME", compareType, value: "api.example.com" },
      { type: "PATH", compareType, value: "/api" },
      { type: "FILE_TYPE", compareType: pick(["EQUAL_TO", "REGEX"]), value: "png" },
      { type: "SSL_CONN_HAS_CERT", compareType: "EQUAL_TO", value: "True" },
      { type: "SSL_VERIFY_RESULT", compareType: "EQUAL_TO", value: "0" },
    ]),
  };
}
