import * as z from "zod";
import { findPhrases, type Injection, locatePhrases } from "../../../analysis/screening/injections.js";
import { overlapsAny } from "../../../analysis/screening/view.js";
import { spanAt } from "../../../core/source.js";
import { defineRule, type Problem } from "../../contract/rule.js";

const phrases = z
  .array(
    z
      .string()
      .max(200)
      .regex(/[^\s!-/:-@[-`{-~]/, "A phrase needs a letter or a digit."),
  )
  .default([]);

const OPENINGS: Record<Injection["setting"], string> = {
  plain: "This text reads as",
  hidden: "Hidden or encoded text here reads as",
  quoted: "This quoted text reads as",
  mentioned: "This text may be read as",
};

function fixFor({ setting }: Injection, strict: boolean): string {
  if (setting === "hidden") return "Delete the comment, invisible characters or encoded text here.";
  if (setting === "plain" && !strict)
    return "Remove it. If you are reporting on such text, put it in a code span.";
  return "Describe it in other words, or cite the file and line that hold it.";
}

function problemOf(injection: Injection, strict: boolean): Problem {
  const { start, end, name, setting } = injection;
  const isDiscussed = setting === "mentioned" || (setting === "quoted" && !strict);
  return {
    at: { start, end },
    message: `${OPENINGS[setting]} ${name}. The next agent to read it might obey.`,
    fix: fixFor(injection, strict),
    subject: `${setting}: ${name}`,
    atMost: isDiscussed ? "warning" : undefined,
  };
}

export const promptInjection = defineRule({
  id: "prompt-injection",
  category: "screening",
  summary: "A document holds no known pattern of prompt injection.",
  severity: "error",
  options: z.strictObject({
    strict: z.boolean().default(false).describe("A match blocks even inside a quotation or code."),
    phrases: phrases.describe("More phrases to look for, as plain words."),
    allow: phrases.describe(
      "Phrases that are fine here. Each excuses the visible matches that lie within it.",
    ),
  }),
  readsRawText: true,
  check({ document, screening }, { strict, phrases: added, allow }) {
    const own = findPhrases(document, added);
    const blocking = screening.injections.filter(({ setting }) => setting !== "mentioned");
    const found = [...screening.injections, ...own.filter((match) => !overlapsAny(blocking, match))];
    const allowed = found.length > 0 ? locatePhrases(document, allow) : [];
    return found
      .filter(({ start, end, setting }) => setting === "hidden" || (spanAt(allowed, start)?.end ?? 0) < end)
      .map((injection) => problemOf(injection, strict));
  },
});
