import type { PolicyResource, ResourceValidationArgs } from "@pulumi/policy";
import type { ResourceInputs } from "../core/evaluate";
import type { Resource } from "../core/resource";
import type { Properties } from "../core/values";
import { peek } from "./internals";

export function rawProperties(props: object): Properties {
  return Object.fromEntries(Object.keys(props).map((key) => [key, peek(props, key)]));
}

/** Most resources are of a type that no rule reads, so their inputs are not copied. */
export function inputsOf({ urn, type, name, props }: ResourceValidationArgs, isRead: boolean): ResourceInputs {
  return { urn, type, name, inputs: isRead ? rawProperties(props) : {} };
}

export function resourceOf({ urn, type, name, props, propertyDependencies, provider }: PolicyResource): Resource {
  const dependencies = Object.entries(propertyDependencies).map(
    ([property, sources]) => [property, sources.map((source) => source.urn)] as const,
  );
  return {
    urn,
    type,
    name,
    inputs: {},
    outputs: rawProperties(props),
    dependencies: Object.fromEntries(dependencies),
    provider: provider?.urn,
  };
}
