import { within, type ArgsOf, type Check, type Field } from "../../src/core";
import { frontend, type acl } from "./resources";

export const NO_FILTER = "acl_http_filter_none";
export const HTTP_FILTERS = ["path_begin", "path_end", "regex", "http_header_match"];

type Acl = ArgsOf<typeof acl>;

/** Runs checks on an ACL resource, or on each of a frontend's inline ACLs, which have the same action and match. */
export function eachAcl(...checks: Check<Acl>[]): Check<Acl | ArgsOf<typeof frontend>> {
  const inline = within<unknown, string>("acls[]", ...(checks as Check[]));
  return (resource, report, context) => {
    if (context.kind === frontend) inline(resource, report, context);
    else for (const check of checks) check(resource as Field<Acl>, report, context);
  };
}
