import type { Rule } from "../rule.js";
import { citationAbsolute } from "./absolute.js";
import { citationCommit } from "./commit.js";
import { citationLink } from "./link.js";
import { citationPath } from "./path.js";
import { citationAmbiguous, citationFile, citationLine } from "./places.js";
import { citationQuote } from "./quote.js";

export const citationRules: Rule[] = [
  citationFile,
  citationLine,
  citationAmbiguous,
  citationAbsolute,
  citationQuote,
  citationLink,
  citationCommit,
  citationPath,
];
