import { settingsOf, type PolicyConfig } from "../core/config";
import { exemptionsIn } from "../core/exemptions";
import type { Rule } from "../core/rule";
import { isRecord, memoized } from "../core/values";
import { problemWith } from "./problem";
import { schemaRequiring } from "./schema";

/** A test suite checks many configs against the same rules. */
const schemaOf = memoized((rules: readonly Rule[]) => schemaRequiring([], rules));

/** Why a value is not a config for these rules, if it is not. Unlike Pulumi, this refuses a name that means nothing. */
export function problemWithConfig(config: unknown, rules: readonly Rule[]): string | undefined {
  if (!isRecord(config)) return "a policy config is an object whose keys are policy names.";
  if ("$schema" in config) {
    return 'Pulumi takes "$schema" for a policy and stops. Remove it, and attach the schema in your editor\'s settings.';
  }
  if (isRecord(config.all) && Object.keys(config.all).some((key) => key !== "enforcementLevel")) {
    return "all: takes only enforcementLevel, since Pulumi passes its options to no policy. Move them to the policies.";
  }
  return problemWith(config, schemaOf(rules), ["policy", "option"]) ?? blankResource(config as PolicyConfig);
}

/** The one malformed exemption that the schema lets through. */
function blankResource(config: PolicyConfig): string | undefined {
  const name = Object.keys(config).find((key) => exemptionsIn(settingsOf(config[key]).exemptions).hasMalformed);
  return name && `${name}.exemptions: resource must not be blank.`;
}
