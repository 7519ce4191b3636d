import type { Rule } from "../../contract/rule.js";
import { citationAbsolute } from "./citation-absolute.js";
import { citationAmbiguous } from "./citation-ambiguous.js";
import { citationCommit } from "./citation-commit.js";
import { citationFile } from "./citation-file.js";
import { citationLine } from "./citation-line.js";
import { citationLink } from "./citation-link.js";
import { citationPath } from "./citation-path.js";
import { citationQuote } from "./citation-quote.js";
import { citationStale } from "./citation-stale.js";

export const citationRules: Rule[] = [
  citationFile,
  citationLine,
  citationAmbiguous,
  citationAbsolute,
  citationQuote,
  citationLink,
  citationCommit,
  citationPath,
  citationStale,
];
