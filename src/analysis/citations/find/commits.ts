import { wordLists } from "virtual:citations";
import type { Document } from "../../../core/document.js";
import type { Span } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";
import { normalKey } from "../../document/fields.js";
import { inDocument, lineAfter, lineBefore, type Passage, passagesOf } from "./passages.js";

export interface CommitMention extends Span {
  id: string;
}

const ID = /(?<![\w#/@.=-])[\da-f]{7,40}(?![\w/-]|\.\w)/g;
const WORD = anyOf(wordLists.commitLeads);
const INTRODUCED = new RegExp(
  String.raw`(?<![a-z])${WORD}[\s*\x60"':：([|]{1,8}(?:[\da-f]{7,40}[\x60*]{0,3}(?:,| and|, and) [\x60*]{0,3}){0,8}$`,
  "i",
);
const COMMIT_KEY = /^(?:git|head|base|fix)?commits?(?:id|hash|sha)?$/;
const ELSEWHERE = new RegExp(String.raw`\b${anyOf(wordLists.foreignCommit)}\b|https?:\/\/`, "i");

function isInCommitColumn({ block }: Passage, offset: number, { source }: Document): boolean {
  if (block?.type !== "row") return false;
  const header =
    block.header?.cells[
      block.cells.slice(0, 20).findIndex((cell) => cell.start <= offset && offset < cell.end)
    ];
  return header !== undefined && COMMIT_KEY.test(normalKey(source.slice(header).slice(0, 40)));
}

/** Ids that the text calls commits. A bare hexadecimal word may be any hash. */
export function findCommits(document: Document): CommitMention[] {
  if (document.source.text.search(ID) === -1) return [];
  return passagesOf(document).flatMap((passage) => {
    if (passage.block?.type === "code") return [];
    return Array.from(passage.text.matchAll(ID)).flatMap(({ 0: id, index }) => {
      const at = inDocument(passage, { start: index, end: index + id.length });
      const before = lineBefore(passage.text, index);
      const isCommit =
        INTRODUCED.test(before) ||
        (index === 0 && COMMIT_KEY.test(normalKey(passage.key ?? ""))) ||
        isInCommitColumn(passage, at.start, document);
      const isOurs = !ELSEWHERE.test(before + lineAfter(passage.text, index));
      return isCommit && isOurs && /\d/.test(id) && /[a-f]/.test(id) ? [{ ...at, id }] : [];
    });
  });
}
