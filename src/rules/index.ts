import { citationRules } from "./citations/index.js";
import { claimEvidence } from "./content/claims.js";
import { evidenceReasoning, evidenceRequired } from "./content/evidence.js";
import {
  recommendationEffort,
  recommendationLength,
  recommendationPriority,
  recommendationVague,
  recommendationVerb,
} from "./content/recommendations.js";
import { summaryCode, summaryLength, summarySentences } from "./content/summary.js";
import { unsupportedGuess } from "./content/unsupported-guess.js";
import { conventionRules } from "./conventions/index.js";
import { dataRules } from "./data/index.js";
import type { Rule } from "./rule.js";
import { screeningRules } from "./screening/index.js";
import { agentAuthor } from "./structure/agent-author.js";
import { placeholder } from "./structure/placeholder.js";
import { requiredFields } from "./structure/required-fields.js";
import { requiredSections } from "./structure/required-sections.js";
import { requiredText } from "./structure/required-text.js";
import { syntax } from "./structure/syntax.js";
import { timestamp } from "./structure/timestamp.js";
import { title } from "./structure/title.js";
import { tokenBudget } from "./structure/token-budget.js";
import { truncated } from "./structure/truncated.js";

const all: Rule[] = [
  syntax,
  tokenBudget,
  truncated,
  title,
  requiredFields,
  timestamp,
  agentAuthor,
  requiredSections,
  requiredText,
  placeholder,
  summarySentences,
  summaryLength,
  summaryCode,
  recommendationVerb,
  recommendationPriority,
  recommendationLength,
  recommendationVague,
  recommendationEffort,
  evidenceRequired,
  evidenceReasoning,
  claimEvidence,
  unsupportedGuess,
  ...citationRules,
  ...screeningRules,
  ...dataRules,
  ...conventionRules,
];

export const rules: ReadonlyMap<string, Rule> = new Map(all.map((rule) => [rule.id, rule]));
