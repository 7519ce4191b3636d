import type { Rule } from "../rule.js";
import { secret } from "./secret.js";

export const screeningRules: Rule[] = [secret];
