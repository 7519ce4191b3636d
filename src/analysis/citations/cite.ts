import type { Document } from "../../core/document.js";
import type { Repository } from "../../core/tree.js";
import { together, type Work } from "../../core/work.js";
import type { Citation } from "./citation.js";
import { findMentions } from "./find/find.js";
import { checkQuotes } from "./quotes/check.js";
import { doubtAmongForeign } from "./resolve/absent.js";
import { indexOf } from "./resolve/file-index.js";
import { scopeOf } from "./resolve/locate.js";
import { resolve } from "./resolve/resolve.js";
import type { CitationSettings } from "./settings.js";

/** Finds a document's citations and resolves them, in source order. */
export function* cite(
  document: Document,
  repository: Repository,
  settings: CitationSettings,
): Work<Citation[]> {
  const { mentions } = findMentions(document);
  if (mentions.length === 0) return [];
  const scope = scopeOf(document, repository, settings);
  const resolved = yield* together(mentions.map((mention) => resolve(mention, scope)));
  const citations = doubtAmongForeign(
    resolved.filter((one) => one !== undefined),
    yield* indexOf(repository.head),
  );
  return yield* together(citations.map((citation) => checkQuotes(citation, scope)));
}
