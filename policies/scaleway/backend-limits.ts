import { defineRule, each, range, type Check, type Paths, type Rule } from "../../src/core";
import { KUBERNETES_CONTROLLER, providerSource, reference } from "./evidence";
import { backend } from "./resources";

const MAX_COUNT = 2 ** 31 - 1;

const SWITCH = "Set 1 to retry on another server, or 0 to retry on the same one.";

/** Warns about a count that the provider takes, and leaves the others to the blocking rule. */
function advisedUpTo<T>(path: Paths<T>, max: number, fix: string): Check<T> {
  return each(path, (field, report) => {
    const { integer = 0 } = field;
    if (integer > max && integer <= MAX_COUNT) report(field, `should be at most ${max}${field.quoted}. ${fix}`);
  });
}

export const backendLimitRules: readonly Rule[] = [
  defineRule({
    name: "scaleway-backend-max-connections",
    level: "mandatory",
    resource: backend,
    description: "A backend's maxConnections is from 0 to 2147483647.",
    why: "The provider refuses a negative count, and one that does not fit in 32 bits.",
    enforcedBy: "provider",
    evidence: providerSource("backend"),
    check: range("maxConnections", 0, MAX_COUNT, { fix: "For no limit, leave it out." }),
  }),
  defineRule({
    name: "scaleway-backend-max-retries",
    level: "mandatory",
    resource: backend,
    description: "A backend's maxRetries is from 0 to 2147483647.",
    why: "The provider refuses a negative count, and one that does not fit in 32 bits.",
    enforcedBy: "provider",
    evidence: providerSource("backend"),
    check: range("maxRetries", 0, MAX_COUNT, { fix: "For no retries, set 0." }),
  }),
  defineRule({
    name: "scaleway-backend-max-retries-limit",
    level: "advisory",
    resource: backend,
    description: "A backend retries a connection at most 32 times.",
    why: "Scaleway's console stops at 32. What the API does with more is not documented.",
    enforcedBy: "unconfirmed",
    evidence: reference("configuring-backends"),
    check: advisedUpTo("maxRetries", 32, "Scaleway documents no more, so the API may refuse it. Lower it."),
  }),
  defineRule({
    name: "scaleway-backend-redispatch-attempt-count",
    level: "mandatory",
    resource: backend,
    description: "A backend's redispatchAttemptCount is from 0 to 2147483647.",
    why: "The provider refuses a negative count, and one that does not fit in 32 bits.",
    enforcedBy: "provider",
    evidence: providerSource("backend"),
    check: range("redispatchAttemptCount", 0, MAX_COUNT, { fix: SWITCH }),
  }),
  defineRule({
    name: "scaleway-backend-redispatch-switch",
    level: "advisory",
    resource: backend,
    description: "A backend's redispatchAttemptCount is 0 or 1.",
    why: "Despite its name it is a switch. Scaleway's Kubernetes controller documents only 0 and 1.",
    enforcedBy: "unconfirmed",
    evidence: KUBERNETES_CONTROLLER,
    check: advisedUpTo("redispatchAttemptCount", 1, `It is a switch, and maxRetries counts the attempts. ${SWITCH}`),
  }),
];
