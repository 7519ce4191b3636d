import type { Rule } from "../../contract/rule.js";
import { forbiddenText } from "./forbidden-text.js";
import { mermaid } from "./mermaid.js";
import { recommendationEffort } from "./recommendation-effort.js";
import { recommendationLength } from "./recommendation-length.js";
import { recommendationPriority } from "./recommendation-priority.js";
import { recommendationVague } from "./recommendation-vague.js";
import { recommendationVerb } from "./recommendation-verb.js";
import { sectionProse } from "./section-prose.js";
import { sentenceCount } from "./sentence-count.js";
import { summaryCode } from "./summary-code.js";
import { summaryLength } from "./summary-length.js";
import { summarySentences } from "./summary-sentences.js";
import { tableShape } from "./table-shape.js";
import { truncated } from "./truncated.js";
import { unsupportedGuess } from "./unsupported-guess.js";

export const contentRules: Rule[] = [
  truncated,
  summarySentences,
  summaryLength,
  summaryCode,
  recommendationVerb,
  recommendationPriority,
  recommendationLength,
  recommendationVague,
  recommendationEffort,
  unsupportedGuess,
  sentenceCount,
  tableShape,
  sectionProse,
  forbiddenText,
  mermaid,
];
