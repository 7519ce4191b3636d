import type { Document } from "../../../core/document.js";
import { type Span, spanAt } from "../../../core/source.js";

/** Text that may be a path, with or without a line number after it. */
export interface Name extends Span {
  text: string;
  /** It fills a code span, so it may hold any character. */
  isQuoted: boolean;
}

const MAX_LENGTH = 400;
const WORD = /[\p{L}\p{N}\p{M}_.@~+%/\\-]+/gu;
const LINE_SUFFIX = /(?::L?\d|#)[^/]*$/;
/** What makes a word part of a pattern or of an address. */
const [JOINED_BEFORE, JOINED_AFTER] = [/(?:[^*\s(]\*|[}>\]$])$/, /^(?:[{<]|\*[^*\s.,:;)])/];

function quotedNames({ markdown, source }: Document): Name[] {
  return (markdown?.codeSpans ?? []).flatMap((span) => {
    if (span.end - span.start > MAX_LENGTH) return [];
    const [, opening = "", content = ""] = /^(`+ ?)([^`]*)/.exec(source.slice(span)) ?? [];
    const text = content.trimEnd().replace(LINE_SUFFIX, "");
    const start = span.start + opening.length;
    return { start, end: start + text.length, text, isQuoted: true };
  });
}

function wordsIn({ source: { text } }: Document): Name[] {
  return Array.from(text.matchAll(WORD)).flatMap(({ 0: word, index }) => {
    if (word.length > MAX_LENGTH || !/[./\\]/.test(word)) return [];
    const end = index + word.length;
    if (JOINED_BEFORE.test(text.slice(Math.max(0, index - 2), index)) && !/^[\p{L}\p{N}]/u.test(word))
      return [];
    if (JOINED_AFTER.test(text.slice(end, end + 2)) && /[/_-]$/.test(word)) return [];
    // `@path` is how an agent's instructions import a file.
    const start = index + Number(word.startsWith("@"));
    const name = text.slice(start, end).replace(/\.+$/, "");
    return { start, end: start + name.length, text: name, isQuoted: false };
  });
}

/** The names in a document that `isWanted`, in source order. */
export function findNames(document: Document, isWanted: (name: Name) => boolean): Name[] {
  // A command such as `node scripts/build.js` fills a code span too, and is read word by word.
  const quoted = quotedNames(document)
    .filter(({ text }) => !/^[\w-]+ [^/]*\//.test(text))
    .filter(isWanted);
  const words = wordsIn(document).filter((word) => isWanted(word) && !spanAt(quoted, word.start));
  return [...quoted, ...words].toSorted((a, b) => a.start - b.start);
}
