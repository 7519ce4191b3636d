import { blanked } from "../../../analysis/document/prose.js";
import type { Document } from "../../../core/document.js";
import { quote } from "../../../core/words.js";
import type { Problem } from "../../contract/rule.js";

/** The whole text with its comments blanked, so that offsets stay true. */
export const shownText = (document: Document): string =>
  blanked(document, { start: 0, end: document.source.text.length }, document.markdown?.comments ?? []);

export const notChecked = (source: string, reason: string): Problem[] => [
  {
    message: `Not checked against ${quote(source)}: ${reason}.`,
    fix: "Nothing in this file needs to change.",
    subject: source,
    atMost: "notice",
  },
];
