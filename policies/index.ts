import type { Rule } from "../src/core";
import { gcpRules } from "./gcp";
import { linodeRules } from "./linode";
import { openstackRules } from "./openstack";
import { scalewayRules } from "./scaleway";

/** Every rule of the pack. */
export const catalogue: readonly Rule[] = [...openstackRules, ...scalewayRules, ...linodeRules, ...gcpRules];
