import type { Rule } from "../../src/core";

export const linodeRules: readonly Rule[] = [];
