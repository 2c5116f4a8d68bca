import { defineStackRule, clashes, type ArgsOf, type Rule, type StackCheck, type StackNode } from "../../src/core";
import { howTo, providerDocs, providerSource } from "./evidence";
import { ownerOf } from "./parents";
import { acl, certificate, frontend, loadBalancer } from "./resources";

function isPrivate(node: StackNode<ArgsOf<typeof loadBalancer>>): boolean {
  return (
    node.get("assignFlexibleIp").is(false) &&
    node.get("assignFlexibleIpv6").isNot(true) &&
    node.get("ipId").isUnset &&
    node.get("ipIds").isUnset
  );
}

const letsEncryptIsPublic: StackCheck = (stack, report) => {
  for (const node of stack.all(certificate)) {
    const request = node.get("letsencrypt");
    const owner = ownerOf(node)?.node;
    if (request.isSet && owner && isPrivate(owner)) {
      report(
        request,
        `needs a public address, but load balancer ${owner.label} has assignFlexibleIp false and no IP. Use customCertificate, or give the load balancer a public IP.`,
      );
    }
  }
};

const onePerPort: StackCheck = (stack, report) => {
  const bound = stack.all(frontend).filter((node) => node.get("inboundPort").isSet);
  for (const [later, first] of clashes(bound, (node) => [ownerOf(node)?.key, node.get("inboundPort").integer])) {
    const port = later.get("inboundPort");
    report(
      port,
      `is already taken${port.quoted}: frontend ${first.label} has the same port on the same load balancer, so Scaleway may refuse this one. Use another port, or one frontend with routes.`,
    );
  }
};

const aclsAreExternal: StackCheck = (stack, report) => {
  for (const rule of stack.all(acl)) {
    const flag = rule.link("frontendId", frontend)?.get("externalAcls");
    if (flag?.isNot(true)) {
      report(
        flag,
        `is not true, so this frontend's next update will delete or overwrite ACL ${rule.label}, whose frontendId names it. Set externalAcls to true, or move that ACL into acls.`,
      );
    }
  }
};

export const linkRules: readonly Rule[] = [
  defineStackRule({
    name: "scaleway-stack-letsencrypt-public",
    level: "mandatory",
    resources: [certificate, loadBalancer],
    description: "A Let's Encrypt certificate must be on a public load balancer.",
    why: "Let's Encrypt has to reach the load balancer from the internet, and Scaleway's docs rule it out on a private one. While a new load balancer's ipId is still unknown, this cannot tell that it is private.",
    enforcedBy: "unconfirmed",
    evidence: howTo("add-certificate"),
    check: letsEncryptIsPublic,
  }),
  defineStackRule({
    name: "scaleway-stack-frontend-conflicts",
    level: "advisory",
    resources: [loadBalancer, frontend, acl],
    description: "A frontend should not compete with another resource for its port or its ACLs.",
    why: "This policy checks for two frontends on one port of a load balancer, and for an Acl resource on a frontend without externalAcls, whose next update deletes or overwrites that ACL.",
    enforcedBy: ["nobody", "unconfirmed"],
    evidence: [providerSource("frontend"), providerDocs("acl")],
    check: [onePerPort, aclsAreExternal],
  }),
];
