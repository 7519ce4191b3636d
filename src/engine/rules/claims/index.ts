import type { Rule } from "../../contract/rule.js";
import { claimTests } from "./claim-tests.js";

export const claimRules: Rule[] = [claimTests];
