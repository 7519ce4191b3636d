import type { Rule } from "../../contract/rule.js";
import { claimEvidence } from "./claim-evidence.js";
import { evidenceReasoning } from "./evidence-reasoning.js";
import { evidenceRequired } from "./evidence-required.js";

export const evidenceRules: Rule[] = [evidenceRequired, evidenceReasoning, claimEvidence];
