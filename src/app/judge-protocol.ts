import type { MessagePort } from "node:worker_threads";
import type { ChangeRequest, Judgement } from "../gate/request.js";

export type SnapshotKey = "head" | "mergeBase" | "policySource" | "pullRequestHead";

/** Snapshots stay in the main thread, with the tokens. A worker knows each by a number. */
export interface Assignment {
  /** Each assignment has its own, so nothing left over from one can read the next one's repository. */
  port: MessagePort;
  snapshots: Partial<Record<SnapshotKey, number>>;
  request: Omit<ChangeRequest, SnapshotKey | "history" | "timer">;
}

export type Question =
  | { method: "list"; snapshot: number }
  | { method: "stat" | "read"; snapshot: number; path: string }
  | { method: "commit"; commit: string };

export type FromWorker = { id: number; question: Question } | { judgement: Judgement };

export interface Answer {
  id: number;
  value?: unknown;
  failure?: string;
}
