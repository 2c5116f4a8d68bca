import { choices, defineRule, ifUnset, where, type Rule } from "../../src/core";
import { hasValue, ifValue } from "./checks";
import { apiReference, gcloudHelp } from "./evidence";
import { backendServices } from "./resources";
import { PASSTHROUGH, isPassthrough, isProxy } from "./service-mode";
import { HASH_POLICIES, HTTP_AFFINITIES, LOCALITY_POLICIES, PASSTHROUGH_AFFINITIES, except } from "./values";

const API = apiReference("backendServices");
const GCLOUD = gcloudHelp("backend-services/create");

export const affinityRules: readonly Rule[] = [
  defineRule({
    name: "gcp-backend-service-affinity-protocol",
    level: "advisory",
    resource: backendServices,
    description: "A backend service's sessionAffinity should suit the traffic that it sees.",
    why: "Cookies and headers exist only where a proxy reads HTTP. Affinity by protocol or port is meant for passthrough load balancers.",
    enforcedBy: "unconfirmed",
    evidence: GCLOUD,
    check: [
      where(
        (service, kind) => isPassthrough(service, kind) || service.get("protocol").is("TCP", "SSL", "UDP"),
        ifValue(
          "sessionAffinity",
          HTTP_AFFINITIES,
          'relies on a cookie or header, which a service with this protocol and loadBalancingScheme never reads, so clients will not stick. Use "CLIENT_IP".',
        ),
      ),
      where(
        isProxy,
        ifValue(
          "sessionAffinity",
          PASSTHROUGH_AFFINITIES,
          `is meant for ${PASSTHROUGH}, so Google may refuse or ignore it here. Use "CLIENT_IP" or, for HTTP, "GENERATED_COOKIE".`,
        ),
      ),
    ],
  }),
  defineRule({
    name: "gcp-backend-service-affinity-hash",
    level: "advisory",
    resource: backendServices,
    description: "Affinity by header or HTTP cookie should have a hashing policy and something to hash.",
    why: "HEADER_FIELD and HTTP_COOKIE work by consistent hashing. Without it, clients are spread over all backends.",
    enforcedBy: "unconfirmed",
    evidence: [GCLOUD, API],
    check: [
      where(
        hasValue("sessionAffinity", "HEADER_FIELD", "HTTP_COOKIE"),
        ifValue(
          "localityLbPolicy",
          except(LOCALITY_POLICIES, ...HASH_POLICIES),
          `does not hash, so sessionAffinity by header or cookie has no effect. Use ${choices(HASH_POLICIES)}, or remove it.`,
        ),
      ),
      where(
        hasValue("sessionAffinity", "HEADER_FIELD"),
        ifUnset(
          "consistentHash.httpHeaderName",
          'is not set, so sessionAffinity "HEADER_FIELD" has nothing to hash. Set it to the name of the header.',
        ),
      ),
      where(
        hasValue("sessionAffinity", "HTTP_COOKIE"),
        ifUnset(
          "consistentHash.httpCookie",
          'is not set, so sessionAffinity "HTTP_COOKIE" has nothing to hash. Set it, with the name of the cookie.',
        ),
      ),
    ],
  }),
  defineRule({
    name: "gcp-backend-service-strong-cookie",
    level: "mandatory",
    resource: backendServices,
    description: "Strong cookie affinity must have a strongSessionAffinityCookie.",
    why: "Google requires the cookie's description with STRONG_COOKIE_AFFINITY, and the provider does not check.",
    enforcedBy: "api",
    evidence: API,
    check: where(
      hasValue("sessionAffinity", "STRONG_COOKIE_AFFINITY"),
      ifUnset(
        "strongSessionAffinityCookie",
        'is required when sessionAffinity is "STRONG_COOKIE_AFFINITY". Set it, with the name of the cookie.',
      ),
    ),
  }),
];
