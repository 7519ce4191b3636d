import { posix } from "node:path";
import { wordLists } from "virtual:citations";
import type { Document } from "../../../core/document.js";
import { groupBy, remember } from "../../../core/objects.js";
import { anyOf } from "../../../core/words.js";
import { isAbsolute } from "../file-names.js";

// Names that a document gives to other people's code. None is read from a citation, so that no citation can vouch for another.

/** Tests whether a name is among a pattern's captures in a document, in any letter case. */
function captured(pattern: RegExp): (name: string, document: Document) => boolean {
  const cache = new WeakMap<Document, Set<string>>();
  const find = ({ source }: Document) =>
    Array.from(source.text.matchAll(pattern)).flatMap((match) =>
      match.slice(1).join("").toLowerCase().split("/"),
    );
  return (name, document) => remember(cache, document, () => new Set(find(document))).has(name.toLowerCase());
}

const calledOneOf = (nouns: readonly string[]) =>
  String.raw`(?<![\w-])([\w-]{1,100})\/?[\x60*]{0,2} ${anyOf(nouns)}\b`;

/** Called a project, or linked as one. */
export const isNamedProject = captured(
  new RegExp(
    String.raw`https?:\/\/[^\s/]{1,100}\/[\w.-]{1,100}\/([\w-]{1,100})|${calledOneOf(wordLists.projects)}`,
    "g",
  ),
);

/** Not every library is in a manifest: "the FastLED library" explains `FastLED.cpp`. */
export const isCalledLibrary = captured(new RegExp(calledOneOf(wordLists.libraries), "g"));

/** Part of a folder's path on the author's machine, as `ledger` in `/home/sam/ledger/docs`. */
export const isLocalFolder = captured(/(?<![\w/])(?:~|\/home|\/Users)\/([\w/-]{1,300})(?![\w/-]|\.\w)/g);

const WORD_OUTSIDE_PATHS = /(?<![\w/\\.-])[a-z][\w-]{2,60}(?![\w-]|[/\\]|\.\w)/gi;
const MENTIONS_OF_A_TOPIC = 3;
const wordCounts = new WeakMap<Document, Map<string, unknown[]>>();

/** A neighbouring project is seldom called one, but the text keeps coming back to its name. */
export function isTopic(name: string, document: Document): boolean {
  const words = remember(wordCounts, document, () =>
    groupBy(document.source.text.match(WORD_OUTSIDE_PATHS) ?? [], (word) => word.toLowerCase()),
  );
  return (words.get(name.toLowerCase())?.length ?? 0) >= MENTIONS_OF_A_TOPIC;
}

/** `LedgerKit`, `fee-engine` or `shop2`, outside any path. */
const isCoinedWord = captured(
  /(?<![\w/\\.-])([A-Za-z]{1,40}(?:[A-Z\d]|[_-]\w)[\w-]{0,60})(?![\w-]|[./\\]\w)/g,
);

/** Whether the text names, in words, one of the folders of a path on its author's machine. */
export const namesCheckoutOf = (path: string, document: Document): boolean =>
  isAbsolute(path) &&
  posix
    .dirname(path)
    .split("/")
    .some((folder) => isCoinedWord(folder, document));
