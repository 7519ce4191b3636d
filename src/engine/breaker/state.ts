import type { RejectedDocument } from "../../core/trace.js";
import type { Command, JudgedDocument, Limits } from "./events.js";

export const DEFAULT_LIMITS: Limits = { "escalate-after": 3, "open-after": 7, "same-errors": 3 };

export interface Strike {
  at: string;
  revision?: string;
  errors: number;
  rules: string[];
  /** Equal for equal sets of errors. */
  signature: string;
  /** How many strikes have had these errors since a measurement last improved. */
  repeats: number;
}

/** A maintainer's acceptance of some errors in one version of a document. */
export interface Waiver {
  path: string;
  hash: string;
  keys: string[];
  actor: string;
  reason: string;
}

export interface Breaker {
  status: "closed" | "escalated" | "open";
  /** Why it is open. Absent if the ledger was lost, and only the pull request's label says that it is. */
  cause?: "strikes" | "same-errors" | "halt";
  /** The current streak, oldest first. */
  strikes: Strike[];
  limits: Limits;
  /** The strike at which an extension runs out. */
  extendedTo?: number;
  /** The lowest measurement of each fault in the streak. */
  best: Record<string, number>;
  /** The `policy` of the attempt that began the streak, or of the last one before a halt. */
  policy?: string;
  /** Documents rejected in the streak, and neither valid nor waived since. */
  owed: JudgedDocument[];
  /** The last attempt: a digest of it, its time, its failing documents, and the hashes of all. */
  latest?: { digest: string; at: string; failing: JudgedDocument[]; hashes: string[] };
  /** The statements that were rejected and not put right. They outlast a streak, and end at the merge. */
  rejected?: RejectedDocument[];
  waivers: Waiver[];
  commands: Command[];
  /** That of the last event. */
  sequence: number;
}

export const FRESH: Breaker = {
  status: "closed",
  strikes: [],
  limits: DEFAULT_LIMITS,
  best: {},
  owed: [],
  waivers: [],
  commands: [],
  sequence: 0,
};

export const inStreak = ({ owed, strikes }: Breaker): boolean => owed.length > 0 || strikes.length > 0;

export const opensAt = (breaker: Breaker): number => breaker.extendedTo ?? breaker.limits["open-after"];

export const attemptsLeft = (breaker: Breaker): number =>
  breaker.status === "open" ? 0 : Math.max(1, opensAt(breaker) - breaker.strikes.length);

/** Whether one more strike with the last one's errors would open the breaker. */
export const opensOnRepeat = ({ strikes, limits, extendedTo }: Breaker): boolean =>
  extendedTo === undefined && (strikes.at(-1)?.repeats ?? 0) + 1 >= limits["same-errors"];

/** The rung of the ladder: what to ask of the author now. */
export function demandOf(breaker: Breaker): "fix" | "new-approach" | "root-cause" | "stop" {
  if (breaker.status === "open") return "stop";
  if (breaker.strikes.length <= breaker.limits["escalate-after"]) return "fix";
  return attemptsLeft(breaker) === 1 ? "root-cause" : "new-approach";
}
