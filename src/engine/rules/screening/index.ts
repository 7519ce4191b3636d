import type { Rule } from "../../contract/rule.js";
import { promptInjection } from "./prompt-injection.js";
import { secret } from "./secret.js";

export const screeningRules: Rule[] = [secret, promptInjection];
