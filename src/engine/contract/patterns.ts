import * as z from "zod";
import { remember } from "../../core/objects.js";
import { quote, reasonOf } from "../../core/words.js";

const compiled = new Map<string, RegExp>();

/** Ignores letter case, and `^` and `$` match at every line. The time limit stops one that runs away. */
export const compile = (pattern: string): RegExp =>
  remember(compiled, pattern, () => new RegExp(pattern, "im"));

export const patternOption = z.string().superRefine((pattern, context) => {
  try {
    compile(pattern);
  } catch (error) {
    context.addIssue({
      code: "custom",
      message: `Correct the regular expression: ${quote(reasonOf(error))}.`,
    });
  }
});
