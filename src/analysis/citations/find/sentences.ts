import { wordLists } from "virtual:citations";
import type { Span } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";
import { lineAfter, lineBefore } from "./passages.js";

/** What may stand between a word and the path after it. */
export const OPENERS = String.raw`[\x60*"'[]{0,3}$`;

/** A pattern for one of these verbs as an order or an intention: "Create", "will create", but not "creates". */
export const ordering = (verbs: readonly string[]): string =>
  String.raw`(?:^[^a-z]*(?:(?:x|T|P|US|step|task)[^a-z]+){0,4}|[:,|—–] \**|\b${anyOf(wordLists.intends)} )${anyOf(verbs)}\b`;

const SENTENCE_REACH = 200;
/** A sentence runs on over a wrapped line, but not into another item or paragraph. */
const SENTENCE_END = /[.;]\s|\n[ \t]*(?:[\n|#]|[-*+] |\d+\. )/;
const PACKAGE = String.raw`(@?[a-z][\w./-]{1,60})`;
const PACKAGE_MENTIONS = [
  String.raw`\x60${PACKAGE}\x60`,
  String.raw`(?<![\w./-])${PACKAGE}(?:['’]s\b| v?\d+(?:\.\d|['’]s)| ${anyOf(wordLists.packages)}\b|:? ${OPENERS}|:? \(${OPENERS})`,
  String.raw`\b(?:in|inside|within) ${PACKAGE},`,
].map((pattern) => new RegExp(pattern, "gi"));
const PACKAGE_AFTER = new RegExp(
  String.raw`^[\x60*)]{0,3} (?:\(|(?:in|of|from) (?:the )?)\x60?${PACKAGE}`,
  "i",
);

const NAMED_IN_TITLE = new RegExp(
  String.raw`(?<![\w./-])${PACKAGE}\x60? ${anyOf(wordLists.packages)}\b`,
  "i",
);

/** The package that a heading such as "express internals" is about. */
export const packageInTitle = (title: string): string[] => NAMED_IN_TITLE.exec(title)?.slice(1) ?? [];

/** The words around a path that may name the package that it is in: "in express's `router.js:3`". */
export function packagesAround(text: string, { start, end }: Span): string[] {
  const before =
    text
      .slice(Math.max(0, start - SENTENCE_REACH), start)
      .split(SENTENCE_END)
      .at(-1) ?? "";
  const named = PACKAGE_MENTIONS.flatMap((pattern) =>
    Array.from(before.matchAll(pattern), ([, name = ""]) => name),
  );
  const after = PACKAGE_AFTER.exec(lineAfter(text, end, 80))?.slice(1) ?? [];
  return [...named, ...after].map((name) => name.replace(/\.$/, ""));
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
