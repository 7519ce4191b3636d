import * as z from "zod";
import { quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import { writtenSection } from "../../contract/sections.js";
import { bodyOf, section } from "./evidence-section.js";

export const evidenceReasoning = defineRule({
  id: "evidence-reasoning",
  category: "evidence",
  summary: "The evidence shows its reasoning, with one of the reasoning operators.",
  severity: "warning",
  options: z.strictObject({ section, operators: z.array(z.string().min(1)).min(1) }),
  check(context, { section: name, operators }) {
    const written = writtenSection(context, name);
    const body = written && bodyOf(context, written);
    if (!written || operators.some((operator) => body?.includes(operator))) return [];
    return [
      {
        at: written.section.heading,
        message: `The ${name} section has no reasoning operator (${operators.join(" ")}).`,
        fix: `Show how the evidence leads to the claim, as in ${quote(`**Reasoning**: cause ${operators[0]} effect`)}.`,
        subject: name,
      },
    ];
  },
});
