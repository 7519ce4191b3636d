import type { Rule } from "../rule.js";

export const conventionRules: Rule[] = [];
