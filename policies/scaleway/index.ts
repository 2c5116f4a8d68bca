import type { Rule } from "../../src/core";

export const scalewayRules: readonly Rule[] = [];
