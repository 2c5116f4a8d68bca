import {
  defineStackRule,
  groupBy,
  type ArgsOf,
  type Field,
  type Report,
  type Rule,
  type StackCheck,
  type StackNode,
} from "../../src/core";
import { HTTP_FILTERS } from "./acl-scope";
import { howTo, reference, troubleshooting } from "./evidence";
import { backendOf, ownerOf } from "./parents";
import { acl, backend, certificate, frontend, loadBalancer, route } from "./resources";

type Backend = StackNode<ArgsOf<typeof backend>>;

function speaks(target: Backend | undefined, protocol: "tcp" | "http"): target is Backend {
  return target?.get("forwardProtocol").is(protocol) === true;
}

/** Reports fields that need HTTP when their backend is tcp. */
function needHttp(fields: readonly Field[], target: Backend | undefined, report: Report, alternative: string): void {
  if (!speaks(target, "tcp")) return;
  for (const field of fields) {
    report(
      field,
      `works only with HTTP, but backend ${target.label} has forwardProtocol "tcp". Use an "http" backend, or ${alternative}.`,
    );
  }
}

const sniToTcp: StackCheck = (stack, report) => {
  for (const node of stack.all(route)) {
    const sni = node.get("matchSni");
    const target = backendOf(node);
    if (sni.isSet && speaks(target, "http")) {
      report(
        sni,
        `is allowed only with a "tcp" backend, but backend ${target.label} has forwardProtocol "http". Use matchHostHeader instead, or a "tcp" backend.`,
      );
    }
  }
};

const httpRoutes: StackCheck = (stack, report) => {
  for (const node of stack.all(route)) {
    const matches = [node.get("matchHostHeader"), node.get("matchPathBegin")].filter((match) => match.isSet);
    needHttp(matches, backendOf(node), report, "route by matchSni");
  }
};

const httpFilters: StackCheck = (stack, report) => {
  const check = (filters: readonly Field[], node: StackNode<ArgsOf<typeof frontend>> | undefined): void => {
    needHttp(
      filters.filter((filter) => filter.is(...HTTP_FILTERS)),
      node && backendOf(node),
      report,
      "match by ipSubnets alone",
    );
  };
  for (const node of stack.all(frontend)) check(node.all("acls[].match.httpFilter"), node);
  for (const node of stack.all(acl)) check(node.all("match.httpFilter"), node.link("frontendId", frontend));
};

const http3: StackCheck = (stack, report) => {
  for (const node of stack.all(frontend)) {
    const flag = node.get("enableHttp3");
    if (flag.is(true)) needHttp([flag], backendOf(node), report, "remove it");
  }
};

const letsEncryptChallenge: StackCheck = (stack, report) => {
  const blockers = groupBy(
    stack.all(frontend).filter((node) => node.get("inboundPort").integer === 80 && speaks(backendOf(node), "tcp")),
    (node) => ownerOf(node)?.key,
  );
  for (const node of stack.all(certificate)) {
    const request = node.get("letsencrypt");
    const blocker = blockers.get(ownerOf(node)?.key ?? "")?.[0];
    if (request.isSet && blocker) {
      report(
        request,
        `needs HTTP on port 80 for its challenge, but frontend ${blocker.label} has inboundPort 80 and a backend with forwardProtocol "tcp", so Scaleway may refuse the certificate. Give that frontend an "http" backend, or use customCertificate.`,
      );
    }
  }
};

export const protocolLinkRules: readonly Rule[] = [
  defineStackRule({
    name: "scaleway-stack-sni-route",
    level: "mandatory",
    resources: [route, backend],
    description: "An SNI route must lead to a tcp backend.",
    why: "Scaleway withdrew SNI routes to HTTP backends on 1 June 2023. Those are routed by the Host header.",
    enforcedBy: "api",
    evidence: reference("sni-route-deprecation"),
    check: sniToTcp,
  }),
  defineStackRule({
    name: "scaleway-stack-http-features",
    level: "advisory",
    resources: [loadBalancer, frontend, backend, route, acl, certificate],
    description: "A feature that needs HTTP should not be used with a tcp backend.",
    why: "A frontend takes its protocol from its backend, and a tcp backend reads no requests. This policy checks routes by host or path, ACLs with an HTTP filter, HTTP/3, and Let's Encrypt certificates, whose challenge arrives by HTTP on port 80.",
    enforcedBy: ["api", "nobody", "unconfirmed"],
    evidence: [
      howTo("create-manage-routes"),
      reference("acls"),
      reference("http2-http3"),
      troubleshooting("certificates"),
    ],
    check: [httpRoutes, httpFilters, http3, letsEncryptChallenge],
  }),
];
