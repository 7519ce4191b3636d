import type { Rule } from "../../contract/rule.js";
import { claimTests } from "./claim-tests.js";
import { evidenceDropped } from "./evidence-dropped.js";

export const claimRules: Rule[] = [claimTests, evidenceDropped];
