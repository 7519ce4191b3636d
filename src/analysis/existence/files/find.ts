import lists from "virtual:data/claims/code";
import type { Document } from "../../../core/document.js";
import { type Span, spanAt, spansWithin } from "../../../core/source.js";
import { extensionOf, nameOf, plainPath, stemOf } from "../../citations/file-names.js";
import { findMentions } from "../../citations/find/find.js";
import { lineAfter, lineBefore } from "../../citations/find/passages.js";
import { earlierStarts } from "../../citations/find/tokens.js";
import type { Statement } from "../../claims/statement.js";
import { blanked } from "../../document/prose.js";
import { type Claimed, claimingStatements, doubtAbout } from "../claimed.js";
import { type Wording, wordingAt } from "../wording.js";

export interface FileClaim extends Claimed, Pick<Wording, "isMade"> {
  path: string;
  /** The longer paths that it may be the end of, as in `My Notes.md`. */
  longer: string[];
  /** The statement says in so many words that the file was written. Otherwise it may be only the topic. */
  isDirect: boolean;
  /** The statement also names a source file, whose code may read or write this one. */
  isBesideCode: boolean;
}

type File = Span & { path: string };

/** A glob, a template, a link's target, or a call such as `res.json()`. */
const PART_BEFORE = /(?:[^*\s]\*|[`\s]\*|\/\*\*|[}>$]|\]\()$/;
const PART_AFTER = /^(?:[({<]|\*(?!\*))/;
/** The rest of a path that a line break has split. */
const WRAPPED = /\w-\r?\n\s*$/;
const MAX_INDENT = 40;
const PLACEHOLDER = /\bN{2,}\b|X{2,}|YYYY|[$%]/;
/** What may stand between the paths of one entry. */
const SEPARATOR = /^[\s`*_"',&+]*(?:\([^()]{0,40}\)[\s`*_"',&+]*)?(?:(?:and|→|->)[\s`*_"']*)?$/;
const MAX_SEPARATOR_LENGTH = 80;

/** An entry claims the paths that it leads with. The note after them is prose. */
function leading(files: File[], { source }: Document): File[] {
  const end = files.findIndex(({ start }, at) => {
    const gap = source.slice({ start: files[at - 1]?.end ?? start, end: start });
    return gap.length > MAX_SEPARATOR_LENGTH || !SEPARATOR.test(gap);
  });
  return end === -1 ? files : files.slice(0, end);
}

/** A folder is told by its closing slash. One alone could be half of "and/or", so it takes two. */
const FOLDER = /(?<![\w./\\@:~$*}>\])-])(?:\.?\w[\w.-]{0,100}\/){2,20}(?=[`\s,;:)|]|\.?$|\.\s)/g;

const foldersIn = (document: Document, statement: Statement): File[] =>
  Array.from(
    blanked(document, statement, document.markdown?.comments ?? []).matchAll(FOLDER),
    ({ 0: path, index }) => ({
      path,
      start: statement.start + index,
      end: statement.start + index + path.length,
    }),
  );

function filesIn(document: Document, statement: Statement): File[] {
  const { files: all } = findMentions(document);
  const folders = foldersIn(document, statement).filter(({ start }) => !spanAt(all, start));
  const files = [...spansWithin(all, statement), ...folders].sort((a, b) => a.start - b.start);
  if (statement.type !== "listed-file") return files;
  return statement.isDetail ? [] : leading(files, document);
}

function namesOneFile({ source: { text }, markdown }: Document, { start, end, path }: File): boolean {
  const code = spanAt(markdown?.codeSpans ?? [], start);
  const isInCode = code && /["'(=]/.test(lineBefore(text, start, Math.min(start - code.start, 200)));
  const isPart = PART_BEFORE.test(lineBefore(text, start, 3)) || PART_AFTER.test(lineAfter(text, end, 2));
  const isWrapped = code && WRAPPED.test(text.slice(Math.max(code.start, start - MAX_INDENT), start));
  return (
    !isInCode &&
    !isPart &&
    !isWrapped &&
    !PLACEHOLDER.test(path) &&
    !lists["stand-ins"].includes(stemOf(nameOf(path)))
  );
}

/** The paths that ticked tasks, lists of changed files and verified rows say are there. */
export function findFileClaims(document: Document, isPlan: boolean): FileClaim[] {
  const { text } = document.source;
  const cited = new Set(findMentions(document).mentions.map(({ pathAt }) => pathAt.end));
  return claimingStatements(document, isPlan).flatMap((statement) => {
    const files = filesIn(document, statement);
    const isBesideCode = files.some(({ path }) => !lists["data-extensions"].includes(extensionOf(path)));
    return files.flatMap((file): FileClaim[] => {
      const { start, end } = file;
      if (cited.has(end) || !namesOneFile(document, file)) return [];
      const wording = wordingAt(document, statement, file);
      if (wording.sense !== "there") return [];
      const path = plainPath(file.path);
      const starts = earlierStarts(text, { ...file, text: file.path, isUrl: false });
      const longer = starts.map((at) => plainPath(text.slice(at, end))).filter((one) => one !== path);
      const isDirect =
        statement.type === "listed-file" || wording.isDirect || (wording.isPlace && path.includes("/"));
      const mayBeEmpty = path.endsWith("/") && statement.type !== "listed-file" && !wording.isPlace;
      const doubt = mayBeEmpty
        ? "Git keeps no folder that is empty."
        : wording.isPlace && isDirect
          ? undefined
          : doubtAbout(document, statement, wording, isPlan);
      const { isMade } = wording;
      return [
        { start, end, text: file.path, statement, path, longer, isDirect, isBesideCode, isMade, doubt },
      ];
    });
  });
}
