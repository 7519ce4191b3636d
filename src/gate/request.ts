import type { Settings } from "../policy/settings.js";
import type { Change, History, Snapshot } from "../snapshot/snapshot.js";
import type { Guard } from "../support/work.js";
import type { Verdict } from "./verdict.js";

/** What the gate needs of a clock. */
export interface Timer {
  /** Runs a task whose guarded stretches may take `seconds` in all. Undefined if they took longer. */
  within<T>(seconds: number, task: (guard: Guard) => Promise<T>): Promise<T | undefined>;
  /** Seconds since some fixed moment. */
  now(): number;
}

export interface Target {
  path: string;
  /** Where it was at the merge base, if it was there. */
  previousPath?: string;
  /** Overrides routing. */
  kind?: string;
  /** Named by the user, so it is `freeform` if no route takes it. */
  named?: boolean;
}

/** Everything around the documents that a check can draw on. */
export interface Surroundings {
  head: Snapshot;
  mergeBase?: Snapshot;
  /** In a merge queue, the pull request's own head: a citation that holds there is only a notice. */
  pullRequestHead?: Snapshot;
  history?: History;
  /** `owner/name`, which tells this repository's permalinks from others'. */
  repository?: string;
  pullRequest?: { author: string; branch: string };
  timer: Timer;
}

export interface ChangeRequest extends Surroundings {
  mergeBase: Snapshot;
  /** The tip of the base branch, which the config and its schemas are read from. */
  policySource: Snapshot;
  changes: readonly Change[];
  /** The kinds of documents that were rejected earlier, by path, so that an edit cannot shed a kind. */
  rememberedKinds?: Readonly<Record<string, string>>;
}

/** Plain data, so that it can cross from a worker. */
export interface Judgement {
  verdict: Verdict;
  /** The base's settings, or the defaults if its config is broken. */
  settings: Settings;
}
