import type { Rule } from "../../contract/rule.js";
import { tokenBudget } from "./token-budget.js";

export const budgetRules: Rule[] = [tokenBudget];
