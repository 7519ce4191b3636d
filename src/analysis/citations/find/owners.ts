import { fileLists, wordLists } from "virtual:citations";
import { anyOf } from "../../../core/words.js";
import { extensionOf, nameOf } from "../file-names.js";
import { lineBefore, type Passage } from "./passages.js";
import { OPENERS } from "./sentences.js";
import type { Token } from "./tokens.js";

const REACH = 200;

const ACTS_ON = anyOf(wordLists.actsOn);
const FLOWS = String.raw`${anyOf(wordLists.flows)}[a-z]{0,5}`;
const PREPOSITION = anyOf(wordLists.flowPrepositions);
const OBJECT = new RegExp(
  String.raw`(?:\b(?:${ACTS_ON}|via)|(?:\b${FLOWS}\b[^.;|]{0,40}|[\x60}]) ${PREPOSITION})(?: the)?\s+${OPENERS}`,
  "i",
);
const OPENS_CLAUSE = new RegExp(
  String.raw`(?:^|[.;|(（:—–]| -|\b${anyOf(wordLists.clauseOpeners)})[\s*]*${OPENERS}`,
  "i",
);
/** "Discovers `a.json`" has a subject that is left unsaid. */
const VERB = new RegExp(
  String.raw`\b(?!${anyOf(wordLists.notVerbs)}\b)[a-z]{2,20}[^\Wsui]s(?: (?:up|out|for|to|from|into))?(?: (?:the|an?|its))?\s+${OPENERS}`,
  "i",
);
const LOOKS_IN = new RegExp(
  String.raw`\b${anyOf(wordLists.looksIn)}\b[^.;|]{0,40}\b(?:in|at)(?: the)?\s+${OPENERS}`,
  "i",
);
/** "Fixed in", "Updated": the words that make a path a place, and no thing that code acts on. */
const GIVES_PLACE = new RegExp(String.raw`\b${anyOf(wordLists.givesPlace)}(?: the)?\s+${OPENERS}`, "i");
/** The files that are listed before a path, and share its place in the sentence. */
const LISTED = /(?:[`*]{0,3}[\w./-]{1,80}\.\w{1,12}[`*]{0,3}(?:,? (?:and|or)|,) ){1,4}(?=[`*"'[]{0,3}$)/;
const CODE_OR_FILE = /`[^`]+`|\w\(\)|\w\.[a-z]{1,5}\b(?!\.)/;
const LABEL = /^[\s>*_#+\d.-]*(?:[\p{L} ]{1,20}[*_]{0,2}[:：][*_\s]*)?[`[*]*$/u;

/** The file that a heading or the start of a line names: what follows may be about it. */
export function topicIn({ text, block }: Passage, files: readonly Token[]): string | undefined {
  const [first] = files;
  if (!first || block?.type === "code" || block?.type === "row") return undefined;
  return block?.type === "heading" || LABEL.test(lineBefore(text, first.start)) ? first.text : undefined;
}

/**
 * In "`total()` discovers `b.json` (line 3)" the line may be the subject's. It is the path's own where
 * the path opens its clause, or where nothing else is in sight that has lines. Code acts on data
 * files all the time, so such a file owns a line only where it is plainly given as a place.
 */
export function mayHaveOtherOwner(text: string, path: Token, topic: string | undefined): boolean {
  const before = text.slice(Math.max(0, path.start - REACH), path.start).replace(LISTED, "");
  const near = before.slice(-80);
  if (OBJECT.test(near) || VERB.test(near)) return true;
  const sentence = before.split(/[.;] |\n\s*(?=[-*+|]|\d+\.)/).at(-1) ?? "";
  const isOffTopic = topic !== undefined && nameOf(topic) !== nameOf(path.text);
  if (fileLists.dataExtensions.includes(extensionOf(path.text))) {
    const isPlace = GIVES_PLACE.test(near) || (OPENS_CLAUSE.test(near) && !isOffTopic);
    if (!isPlace) return true;
  }
  const hasRival = CODE_OR_FILE.test(sentence) || isOffTopic;
  return hasRival && (!OPENS_CLAUSE.test(near) || LOOKS_IN.test(near));
}
