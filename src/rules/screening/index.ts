import type { Rule } from "../rule.js";

export const screeningRules: Rule[] = [];
