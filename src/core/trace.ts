// What is kept of a rejected statement, so that a later version can be compared with it.
// It is stored, so it holds only digests and counts, and none of the document's text.

interface Place {
  /** The rule that rejected it. Absent for a failed row, which is no fault in itself. */
  rule?: string;
  /** Where it was in the rejected version, which is in the commit `revision` if there is one. */
  line: number;
  offset: number;
  revision?: string;
  /** A digest of that version. */
  version: string;
  /** A mark for each of its words. Many words share a mark, and their order is lost. */
  words: string;
  /** How many citations and claims held in the statement. */
  backing: number;
  /** A digest of the changed code, where changing the code can be the repair. */
  code?: string;
}

/** A statement whose citation or claim was false. The counts are those of the rejected version. */
export interface StatementTrace extends Place {
  type: "statement";
  /** A mark of the file name or the identifier. */
  name?: string;
  /** The length at which a file of that name makes the statement true. */
  lines?: number;
  /** How many citations and claims held in its whole paragraph. */
  nearby: number;
  /** How many files it named without citing them. */
  files: number;
  /** How many of its words made it a proposal or an admission. */
  hedges: number;
  /** How many other statements looked like it, without evidence and with it. */
  bareTwins: number;
  backedTwins: number;
}

/** A failed row, or an open gap under a pass. */
export interface FailureTrace extends Place {
  type: "failure";
  /** How many of its sort there were. */
  count: number;
}

export type Trace = StatementTrace | FailureTrace;

export interface RejectedDocument {
  path: string;
  kind: string;
  /** None for a document that was only there at the time, and so is no rejected one under a new name. */
  traces: Trace[];
}
