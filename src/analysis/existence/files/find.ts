import type { Document } from "../../../core/document.js";
import { type Span, spanAt, spansWithin } from "../../../core/source.js";
import { plainPath } from "../../citations/file-names.js";
import { findMentions } from "../../citations/find/find.js";
import { lineAfter, lineBefore } from "../../citations/find/passages.js";
import { earlierStarts } from "../../citations/find/tokens.js";
import type { Statement } from "../../claims/statement.js";
import { type Claimed, claimingStatements } from "../claimed.js";
import { senseAt } from "../wording.js";

export interface FileClaim extends Claimed {
  /** The path, then the longer ones that it may be the end of, as in `My Notes.md`. */
  readings: string[];
}

type File = Span & { path: string };

/** A glob, a template or a call such as `res.json()`. */
const PART_BEFORE = /(?:[^*\s]\*|[`\s]\*(?!\*)(?=$)|[}>$]|\]\()$/;
const PART_AFTER = /^(?:[({<]|\*(?!\*))/;
/** What may stand between the paths of one entry. */
const SEPARATOR = /^[\s`*_"',&+]*(?:\([^()]{0,40}\))?[\s`*_"',&+]*(?:and|→|->)?[\s`*_"']*$/;

/** An entry claims the paths that it leads with. The note after them is prose. */
function leading(files: File[], { source }: Document): File[] {
  const end = files.findIndex(
    ({ start }, at) =>
      at > 0 && !SEPARATOR.test(source.slice({ start: files[at - 1]?.end ?? 0, end: start })),
  );
  return end === -1 ? files : files.slice(0, end);
}

function filesIn(document: Document, statement: Statement): File[] {
  const files = spansWithin(findMentions(document).files, statement);
  if (statement.type !== "listed-file") return files;
  return statement.isDetail ? [] : leading(files, document);
}

/** The paths that ticked tasks, lists of changed files and verified rows say are there. */
export function findFileClaims(document: Document, isPlan: boolean): FileClaim[] {
  const { text } = document.source;
  const cited = new Set(findMentions(document).mentions.map(({ pathAt }) => pathAt.end));
  const isInCommand = ({ start, end }: Span) => {
    const code = spanAt(document.markdown?.codeSpans ?? [], start);
    return (
      code !== undefined && /["'(=]/.test(lineBefore(text, start, start - code.start) + text.charAt(end))
    );
  };
  return claimingStatements(document, isPlan).flatMap((statement) =>
    filesIn(document, statement).flatMap((file): FileClaim[] => {
      const { start, end, path } = file;
      const isPart = PART_BEFORE.test(lineBefore(text, start, 3)) || PART_AFTER.test(lineAfter(text, end, 2));
      if (cited.has(end) || isPart || isInCommand(file) || senseAt(document, statement, file) !== "there")
        return [];
      const longer = earlierStarts(text, { ...file, text: path, isUrl: false }).map((at) =>
        text.slice(at, end),
      );
      return [
        { start, end, text: path, statement, readings: [...new Set([path, ...longer].map(plainPath))] },
      ];
    }),
  );
}
