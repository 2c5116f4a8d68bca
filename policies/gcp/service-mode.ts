import type { Field, ResourceKind } from "../../src/core";
import { regionBackendService } from "./resources";
import { MANAGED_SCHEMES, SCHEMES } from "./values";

export function schemeOf(resource: Field): Field {
  return resource.get("loadBalancingScheme");
}

/** Hands packets to its backends as they came. */
export function isPassthrough<T>(service: Field<T>, kind: ResourceKind): boolean {
  return kind === regionBackendService && schemeOf(service).is("INTERNAL", "EXTERNAL");
}

/** Ends the client's connection. A global service does so under every scheme that is listed today. */
export function isProxy<T>(service: Field<T>, kind: ResourceKind): boolean {
  const scheme = schemeOf(service);
  if (kind === regionBackendService) return scheme.is(...MANAGED_SCHEMES);
  return scheme.isUnknown || scheme.isUnset || scheme.is(...SCHEMES);
}

export const PASSTHROUGH = 'a passthrough service (regional, with loadBalancingScheme "INTERNAL" or "EXTERNAL")';
