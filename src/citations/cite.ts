import type { Document } from "../document/document.js";
import type { Settings } from "../policy/settings.js";
import type { Repository } from "../snapshot/tree.js";
import type { Work } from "../support/work.js";
import type { Citation } from "./citation.js";

/** Finds a document's citations and resolves them, in source order. */
export function* cite(
  _document: Document,
  _repository: Repository,
  _settings: Settings["citations"],
): Work<Citation[]> {
  return [];
}
