import {
  defineRule,
  format,
  range,
  repeats,
  required,
  within,
  type ArgsOf,
  type At,
  type Check,
  type Field,
  type Rule,
} from "../../src/core";
import { ipAddress, notEmpty, on, type SharedCheck } from "./checks";
import { VALIDATORS, apiController, apiType, octaviaSource, providerSource } from "./evidence";
import { member, memberList } from "./resources";

/** An entry of Members. A Member has the same fields, and more. */
export type Backend = At<ArgsOf<typeof memberList>, "members[]">;

const MEMBER_SOURCES = [providerSource("member"), providerSource("members")];

/** What an entry's other fields mean when they are left out. */
const ENTRY_DEFAULTS = [
  ["name", ""],
  ["subnetId", ""],
  ["monitorAddress", ""],
  ["monitorPort", 0],
  ["weight", 1],
  ["backup", false],
  ["adminStateUp", true],
] as const;

/** Runs checks on a Member, and on each entry of a Members. */
function eachMember(...checks: Check<Backend>[]): SharedCheck[] {
  return [on<Backend>(member, ...checks), on(memberList, within("members[]", ...checks))];
}

/** Equal for two members with the same known address and port. */
export function endpointOf(backend: Field<Backend>): string | undefined {
  const address = backend.get("address").text;
  const port = backend.get("protocolPort").integer;
  return address === undefined || port === undefined ? undefined : `${port} ${address}`;
}

/** The list is a set, so entries that are the same in every field merge into one. */
function staysApart(one: Field<Backend>, other: Field<Backend>): boolean {
  return ENTRY_DEFAULTS.some(([path, fallback]) => {
    const { text } = other.get(path).or(fallback);
    return text !== undefined && one.get(path).or(fallback).isNot(text);
  });
}

export const memberRules: readonly Rule[] = [
  defineRule({
    name: "openstack-member-required",
    level: "mandatory",
    resource: [member, memberList],
    description: "A member must have a poolId, address and protocolPort.",
    why: "The provider refuses a Member, or an entry of Members, that lacks one of them.",
    enforcedBy: "provider",
    evidence: MEMBER_SOURCES,
    check: [required("poolId"), notEmpty("poolId"), ...eachMember(required("address", "protocolPort"))],
  }),
  defineRule({
    name: "openstack-member-ranges",
    level: "mandatory",
    resource: [member, memberList],
    description: "A member's ports must be from 1 to 65535, and its weight from 0 to 256.",
    why: "The provider refuses other values. A weight of 0 is valid: the member keeps its connections and gets no new ones.",
    enforcedBy: "provider",
    evidence: MEMBER_SOURCES,
    check: eachMember(range(["protocolPort", "monitorPort"], 1, 65535), range("weight", 0, 256)),
  }),
  defineRule({
    name: "openstack-member-address",
    level: "mandatory",
    resource: [member, memberList],
    description: "A member's address and monitorAddress must be IP addresses.",
    why: "Octavia resolves no host names, and refuses anything but a plain address.",
    enforcedBy: "api",
    evidence: apiType("member"),
    check: eachMember(ipAddress("address", { testEmpty: true }), ipAddress("monitorAddress")),
  }),
  defineRule({
    name: "openstack-member-reserved-address",
    level: "mandatory",
    resource: [member, memberList],
    description: "A member's address must not be that of the metadata service.",
    why: "Octavia refuses the addresses in its reserved_ips setting, which by default holds only this one.",
    enforcedBy: "api",
    evidence: [VALIDATORS, octaviaSource("common/config.py")],
    check: eachMember(
      format(
        "address",
        (address) => address !== "169.254.169.254",
        "cannot be the metadata service's address, which Octavia reserves. Give the address of the server.",
      ),
    ),
  }),
  defineRule({
    name: "openstack-members-duplicates",
    level: "mandatory",
    resource: memberList,
    description: "The entries of a Members resource must differ in address or port.",
    why: "Octavia answers two members on one address and port with HTTP 409, which the provider retries for ten minutes before the update fails. Entries that are the same in every field merge into one and are not reported.",
    enforcedBy: "api",
    evidence: [apiController("member"), providerSource("members")],
    check: (resource, report) => {
      for (const [later, first] of repeats(resource.all("members[]"), endpointOf)) {
        if (staysApart(later, first))
          report(
            later.get("address"),
            `and protocolPort repeat those of ${first.path}, and a pool takes each pair once. Remove one of the two entries.`,
          );
      }
    },
  }),
];
