import { wordLists } from "virtual:citations";
import { anyOf } from "../../../core/words.js";
import type { Quote } from "../citation.js";
import { ordering } from "./sentences.js";

const DENIED = new RegExp(String.raw`\b${anyOf(wordLists.notAsItStands)}\b|→|->|=>`, "i");
/** "It was added", and "no longer crashes", report what is there. */
const AFFIRMED = new RegExp(String.raw`\b${anyOf(wordLists.affirmed)}\b`, "gi");
const ORDERED = new RegExp(
  String.raw`${ordering(wordLists.changes)}|\b${anyOf(wordLists.proposalLabels)}\**:`,
  "i",
);
const PLANNED = new RegExp(String.raw`\b${anyOf([...wordLists.changes, ...wordLists.planned])}\b`, "i");

/** What the words around some code say of it. Undefined if it is absent, gone, or only wished for. */
export function moodOf(words: string): Pick<Quote, "proposed"> | undefined {
  const rest = words.replace(AFFIRMED, " so ");
  if (DENIED.test(rest)) return undefined;
  if (ORDERED.test(rest)) return { proposed: "always" };
  return PLANNED.test(rest) ? { proposed: "in-plan" } : {};
}
