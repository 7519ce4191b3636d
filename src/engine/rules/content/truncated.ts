import * as z from "zod";
import { proseOf } from "../../../analysis/document/prose.js";
import { quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";

export const truncated = defineRule({
  id: "truncated",
  category: "content",
  summary: "A document that marks itself as truncated is valid, and its reader is told how to get the rest.",
  severity: "notice",
  options: z.strictObject({ marker: z.string().min(1), request: z.string() }),
  check({ document }, { marker, request }) {
    if (!document.source.text.includes(marker)) return [];
    const start = proseOf(document).indexOf(marker);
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
