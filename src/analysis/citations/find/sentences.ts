import { wordLists } from "virtual:citations";
import type { Span } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";
import { lineAfter, lineBefore } from "./passages.js";

const OPENERS = String.raw`[\x60*"'[]{0,3}$`;
const ACTS_ON = anyOf(wordLists.actsOn);
const FLOWS = String.raw`${anyOf(wordLists.flows)}[a-z]{0,5}`;
const PREPOSITION = anyOf(wordLists.flowPrepositions);
const OBJECT = new RegExp(
  String.raw`(?:\b(?:${ACTS_ON}|via)|(?:\b${FLOWS}\b[^.;|]{0,40}|[\x60}]) ${PREPOSITION})(?: the)?\s+${OPENERS}`,
  "i",
);
const OPENS_CLAUSE = new RegExp(
  String.raw`(?:^|[.;,|]|\b${anyOf(wordLists.clauseOpeners)})\s*${OPENERS}`,
  "i",
);

/** In "imports from `b.ts` (line 3)" and "`a.ts` wraps `b.ts` (line 3)" the line may be the subject's. */
export function isObject(text: string, path: Span, followsOtherFile: boolean): boolean {
  const before = text.slice(Math.max(0, path.start - 80), path.start);
  return OBJECT.test(before) || (followsOtherFile && !OPENS_CLAUSE.test(before));
}

const SAMPLE_LEAD = new RegExp(String.raw`${anyOf(wordLists.sampleLeads)}[,:]? [\x60"'(]{0,2}$`, "i");
const INSTANCE_LEAD = new RegExp(String.raw`\b${anyOf(wordLists.instanceLeads)}[,:]? [\x60"'(]{0,2}$`, "i");
const ABOUT_NOTATION = new RegExp(String.raw`\b${anyOf(wordLists.notation)}s?\b`, "i");
const MADE_UP_NAME = new RegExp(String.raw`(?:^|\/)${anyOf(wordLists.madeUpNames)}[^/]*$`, "i");

function isInsideQuotation(before: string, after: string): boolean {
  return (
    before.split('"').length % 2 === 0 &&
    after.includes('"') &&
    /\w [^"]*$/.test(before.slice(before.lastIndexOf('"')))
  );
}

/** "Some handlers, such as `a.ts:3`, skip it" is a claim; "write citations like `a.ts:3`" is none. */
export function mayBeExample(text: string, span: Span, path: string): boolean {
  const before = lineBefore(text, span.start);
  const lead = before.slice(-20);
  if (SAMPLE_LEAD.test(lead) || isInsideQuotation(before, lineAfter(text, span.end))) return true;
  return INSTANCE_LEAD.test(lead) && (ABOUT_NOTATION.test(before) || MADE_UP_NAME.test(path));
}
