import type { Rule } from "../../src/core";
import { linkRules } from "./links";
import { monitorRules } from "./monitor";

export const openstackRules: readonly Rule[] = [...monitorRules, ...linkRules];
