import * as z from "zod";
import { defineRule } from "../../contract/rule.js";
import { writtenSection } from "../../contract/sections.js";
import { section } from "./summary.js";

export const summaryCode = defineRule({
  id: "summary-code",
  category: "content",
  summary: "The summary holds no code block.",
  severity: "warning",
  options: z.strictObject({ section }),
  check: (context, { section: name }) =>
    (writtenSection(context, name)?.blocks ?? [])
      .filter(({ type }) => type === "code")
      .map((at) => ({
        at,
        message: `The ${name} holds a code block.`,
        fix: "Move the code to a later section.",
        subject: name,
      })),
});
