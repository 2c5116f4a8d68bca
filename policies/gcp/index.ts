import type { Rule } from "../../src/core";
import { aggregationPolicyRules } from "./aggregation-policy";
import { commonRules } from "./common";

export const gcpRules: readonly Rule[] = [...commonRules, ...aggregationPolicyRules];
