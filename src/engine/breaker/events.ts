import type { RejectedDocument } from "../../core/trace.js";
import type { Breaker } from "./state.js";

export interface Limits {
  "escalate-after": number;
  "open-after": number;
  "same-errors": number;
}

interface Fault {
  /** A digest of the path, the rule and the subject, so a ledger holds none of a document's text. */
  key: string;
  rule: string;
  measure?: number;
}

export interface JudgedDocument {
  path: string;
  kind: string;
  hash: string;
  /** `other` is not a document at all, such as the config: once it is not reported, it is settled. */
  origin: "added" | "changed" | "withdrawn" | "other";
  /** Identifies the version that was edited, which tells a rebase from another try. */
  basis?: string;
  /** Errors that nobody has waived. None means valid. */
  faults: Fault[];
}

interface Envelope {
  version: 1;
  /** Unique in a ledger. An event that is seen twice applies once. */
  id: string;
  /** Events apply in this order, however they are stored. */
  sequence: number;
  /** ISO 8601. */
  at: string;
}

export interface Attempt extends Envelope {
  type: "attempt";
  /** The commit that was judged, if there is one. */
  revision?: string;
  /** The branch whose config judged it, unless that was the default branch. */
  policy?: string;
  /** `changes` strikes when a failing document changed, `always` at every rejection. */
  counting: "changes" | "always" | "never";
  /** Kept with the attempt, so that a later config cannot close a breaker that has opened. */
  limits: Limits;
  documents: JudgedDocument[];
  /** What the next attempt is compared with. Absent if that stays as it was. */
  rejected?: RejectedDocument[];
}

export type Instruction =
  | { name: "history" | "reset" | "halt" | "accept"; reason: string }
  | { name: "extend"; reason: string; strikes: number }
  | { name: "unknown"; reason: string };

export interface Command extends Envelope {
  type: "command";
  actor: string;
  instruction: Instruction;
  /** Why it has no effect. A refused command is kept so that it cannot take effect later. */
  refusal?: string;
  /** For `accept`: there are errors that were not published yet, so the streak goes on. */
  errorsRemain?: boolean;
}

/** The work was merged, so whatever follows on the branch starts afresh. */
interface Merge extends Envelope {
  type: "merge";
  policy?: string;
}

/** Stands for all the events before it, where there is no room to keep them. */
interface Checkpoint extends Envelope {
  type: "checkpoint";
  breaker: Breaker;
}

/** Plain JSON. */
export type LedgerEvent = Attempt | Command | Merge | Checkpoint;
