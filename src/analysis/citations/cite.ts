import type { Document } from "../../core/document.js";
import type { Repository } from "../../core/tree.js";
import { together, type Work } from "../../core/work.js";
import type { Citation } from "./citation.js";
import { plainPath } from "./file-names.js";
import { findMentions } from "./find/find.js";
import { findStale } from "./history/stale.js";
import { checkQuotes } from "./quotes/check.js";
import { FORM_DOUBTS } from "./resolve/forms.js";
import { fits, nearlyFits } from "./resolve/lines.js";
import { type Scope, scopeOf } from "./resolve/locate.js";
import { isCommitId } from "./resolve/permalink.js";
import { resolve } from "./resolve/resolve.js";
import type { CitationSettings } from "./settings.js";

/** History is asked only about what has no other likely excuse, and could once have been right. */
function mayBeStale(citation: Citation): boolean {
  const { status, holds, doubt, when, isFinished, mention, ranges, lineCount = 0 } = citation;
  if (holds || status === "external" || when || isFinished) return false;
  if (doubt && !FORM_DOUBTS.has(doubt)) return false;
  // A link that pins a commit has been checked at that commit.
  if (mention.permalink && isCommitId(mention.permalink.ref)) return false;
  return (
    ranges.every((range) => fits(range, Infinity)) && !ranges.every((range) => nearlyFits(range, lineCount))
  );
}

function* withHistory(citations: readonly Citation[], scope: Scope): Work<Citation[]> {
  const dead = citations.filter(mayBeStale).map((citation) => {
    const rooted = citation.resolved ?? citation.rooted;
    return {
      citation,
      path: rooted ?? plainPath(citation.path),
      isRooted: !!rooted,
      ranges: citation.ranges,
    };
  });
  const found = new Map(
    Array.from(yield* findStale(dead, scope), ([{ citation }, stale]) => [citation, stale]),
  );
  return citations.map((one) =>
    found.has(one) ? { ...one, stale: found.get(one), when: "stale", holds: true } : one,
  );
}

/** Finds a document's citations and resolves them, in source order. */
export function* cite(
  document: Document,
  repository: Repository,
  settings: CitationSettings,
  isPlan: boolean,
): Work<Citation[]> {
  const { mentions } = findMentions(document);
  if (mentions.length === 0) return [];
  const scope = { isPlan, ...scopeOf(document, repository, settings) };
  const resolved = yield* together(mentions.map((mention) => resolve(mention, scope)));
  const citations = resolved.filter((one) => one !== undefined);
  return yield* withHistory(yield* together(citations.map((one) => checkQuotes(one, scope))), scope);
}
