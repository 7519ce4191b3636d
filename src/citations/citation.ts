import type { Span } from "../document/source.js";
import type { CitationResult } from "../gate/verdict.js";

export interface Citation extends Span, Omit<CitationResult, "line" | "column"> {
  /** The cited lines exist: at the head, or in an earlier version that excuses the citation. */
  holds: boolean;
}
