import type { Rule } from "../contract/rule.js";
import { budgetRules } from "./budget/index.js";
import { citationRules } from "./citations/index.js";
import { claimRules } from "./claims/index.js";
import { consistencyRules } from "./consistency/index.js";
import { contentRules } from "./content/index.js";
import { evidenceRules } from "./evidence/index.js";
import { screeningRules } from "./screening/index.js";
import { structureRules } from "./structure/index.js";

const all = [
  ...structureRules,
  ...budgetRules,
  ...contentRules,
  ...evidenceRules,
  ...citationRules,
  ...claimRules,
  ...screeningRules,
  ...consistencyRules,
];

export const rules: ReadonlyMap<string, Rule> = new Map(all.map((rule) => [rule.id, rule]));
