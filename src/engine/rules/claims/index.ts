import type { Rule } from "../../contract/rule.js";
import { claimFile } from "./claim-file.js";
import { claimName } from "./claim-name.js";
import { claimTests } from "./claim-tests.js";
import { evidenceDropped } from "./evidence-dropped.js";

export const claimRules: Rule[] = [claimFile, claimName, claimTests, evidenceDropped];
