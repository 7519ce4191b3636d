import type { Rule } from "../rule.js";
import { citationAbsolute, citationAmbiguous, citationFile, citationLine } from "./places.js";

export const citationRules: Rule[] = [citationFile, citationLine, citationAmbiguous, citationAbsolute];
