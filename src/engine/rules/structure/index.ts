import type { Rule } from "../../contract/rule.js";
import { agentAuthor } from "./agent-author.js";
import { placeholder } from "./placeholder.js";
import { requiredFields } from "./required-fields.js";
import { requiredSections } from "./required-sections.js";
import { requiredText } from "./required-text.js";
import { schema } from "./schema.js";
import { syntax } from "./syntax.js";
import { templateBlank } from "./template-blank.js";
import { timestamp } from "./timestamp.js";
import { title } from "./title.js";

export const structureRules: Rule[] = [
  syntax,
  title,
  requiredFields,
  timestamp,
  agentAuthor,
  requiredSections,
  requiredText,
  placeholder,
  templateBlank,
  schema,
];
