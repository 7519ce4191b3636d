import type { Document } from "../../../core/document.js";
import { spansWithin } from "../../../core/source.js";
import { looksLikeFile } from "../../citations/file-names.js";
import { type Claimed, claimingStatements } from "../claimed.js";
import { senseAt } from "../wording.js";

export interface NameClaim extends Claimed {
  /** What to search for: of `Cart.addItem()`, its last part. */
  word: string;
}

const MAX_LENGTH = 200;
const MIN_WORD_LENGTH = 4;
const NAME = /^(?:[\w./-]+(?:\.|::|#))?([A-Za-z_]\w*)(\(.*\))?$/;
/** One plain word may be anything. */
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[a-z\d]_+[a-zA-Z]/;

/** The functions, classes and tests that ticked tasks, lists of changed files and verified rows name. */
export function findNameClaims(document: Document, isPlan: boolean): NameClaim[] {
  return claimingStatements(document, isPlan).flatMap((statement) =>
    spansWithin(document.markdown?.codeSpans ?? [], statement).flatMap((span): NameClaim[] => {
      if (span.end - span.start > MAX_LENGTH) return [];
      const code = document.source.slice(span);
      const text = code.replace(/^`+ ?| ?`+$/g, "");
      const [, word = "", call] = NAME.exec(text) ?? [];
      if (word.length < MIN_WORD_LENGTH || !/[a-z]/.test(word) || looksLikeFile(text)) return [];
      if (!call && !COMPOUND.test(word)) return [];
      const sense = senseAt(document, statement, span);
      if (sense !== "there" && sense !== "run-time") return [];
      const start = span.start + code.indexOf(text);
      return [{ start, end: start + text.length, text, statement, word }];
    }),
  );
}
