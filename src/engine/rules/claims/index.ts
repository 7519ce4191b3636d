import type { Rule } from "../../contract/rule.js";

export const claimRules: Rule[] = [];
