import * as z from "zod";
import { quote } from "../../support/words.js";
import { defineRule } from "../rule.js";
import { blanked } from "../sections.js";

export const truncated = defineRule({
  id: "truncated",
  summary: "A document that marks itself as truncated is valid, and its reader is told how to get the rest.",
  severity: "notice",
  options: z.strictObject({ marker: z.string().min(1), request: z.string() }),
  check({ document }, { marker, request }) {
    const { source, markdown } = document;
    if (!markdown || !source.text.includes(marker)) return [];
    const code = markdown.blocks.filter(({ type }) => type === "code");
    const start = blanked(
      document,
      { start: 0, end: source.text.length },
      code,
      markdown.codeSpans,
      markdown.comments,
    ).indexOf(marker);
    if (start === -1) return [];
    const at = { start, end: start + marker.length };
    return [
      {
        at,
        message: "The author marks this document as truncated.",
        fix: `A ${quote(request)} request fetches the rest.`,
        subject: marker,
      },
    ];
  },
});
