import type { Rule } from "../rule.js";
import { scoreTable } from "./score-table.js";

export const conventionRules: Rule[] = [scoreTable];
