import type { Span } from "../../core/source.js";
import type { CitationResult } from "../../core/verdict.js";
import type { Doubt } from "./doubts.js";

/** Another project, as the document names it. */
export interface Project {
  name: string;
  /** Where the document says that it is about that project. */
  declaredAt?: Span;
}

export type LineRange = [number, number];

/** Something shaped like a citation, before the repository has been consulted. */
export interface Mention extends Span {
  /** As written. */
  path: string;
  pathAt: Span;
  /** Longer readings, longest first: a path can hold spaces, but so does the sentence around it. */
  longerPaths: { path: string; start: number }[];
  ranges: LineRange[];
  rangesAt: Span;
  form: "colon" | "anchor" | "prose" | "table" | "fields" | "continuation";
  /** Why this may be no claim about the file, so that a fault is only a warning. */
  doubt?: Doubt;
  /** Like `doubt`, but only for a file that does not exist. */
  fileDoubt?: Doubt;
  /** Written as `~40` or `40+`, or with its end somewhere else, so `rangesAt` cannot be rewritten. */
  isRough?: boolean;
  isStackFrame?: boolean;
  /** It fills a string in a code block. */
  isInString?: boolean;
  /** The `label` of `label@path:12`. */
  label?: string;
  /** Where the link around the mention leads. */
  linkTarget?: string;
  /** For a URL on a code host. Its `path` starts after the first segment of the ref. */
  permalink?: { repository: string; ref: string };
  /** Code that the text places at these lines. */
  quotes?: Quote[];
}

export interface Quote {
  text: string;
  /**
   * How firmly the text says that this is the code at the lines. A `source` may only have inspired it,
   * so it can be elsewhere but never missing. What is `nearby` counts only when it matches.
   */
  tie: "firm" | "source" | "nearby";
  isBlock?: boolean;
  /** The sentence may cite something that the code only relates to, so the lines are never rewritten. */
  isIndirect?: boolean;
  /** The words around it may ask for the code: `always`, as "Add", or only `in-plan`, as "the new". */
  proposed?: "always" | "in-plan";
}

/** What became of a place that the base's history has. */
export interface Staleness {
  /** A commit at which it held. */
  commit: string;
  isDeleted: boolean;
  movedTo?: string;
  /** Where the cited code is now. */
  code?: { path: string; line: number };
}

export interface Citation extends Span, Omit<CitationResult, "line" | "column"> {
  /** The cited lines exist: at the head, or in an earlier version that excuses the citation. */
  holds: boolean;
  mention: Mention;
  /** The length of the resolved file, or of the longest candidate that was read. */
  lineCount?: number;
  /** The files that an ambiguous path matches, likeliest first. */
  candidates?: readonly string[];
  /** Why a fault is only a warning. */
  doubt?: Doubt;
  /** The version in which a dead citation holds, such as "the merge base". */
  heldAt?: string;
  stale?: Staleness;
  /** In a ticked task or a verified row, so that no earlier version excuses it. */
  isFinished?: boolean;
  /** The other project that the document puts it in. */
  project?: Project;
  /** An absolute path that resolves nowhere, from the repository's root. */
  rooted?: string;

  /** Quoted code that is not at the cited lines, and the lines on which it starts instead. */
  misquote?: { text: string; foundAt: number[]; repair?: LineRange; heldAt?: string };
}
