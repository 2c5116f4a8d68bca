import type { Rule } from "../../src/core";

export const gcpRules: readonly Rule[] = [];
