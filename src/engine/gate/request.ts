import type { TestSource } from "../../analysis/test-output/run.js";
import type { Change, History, Snapshot } from "../../core/snapshot.js";
import type { Timer } from "../../core/timer.js";
import type { RejectedDocument } from "../../core/trace.js";
import type { Verdict } from "../../core/verdict.js";
import type { Settings } from "../config/settings.js";
import type { Kind } from "../contract/rule.js";

export interface Target {
  path: string;
  /** Where it was at the merge base, if it was there. */
  previousPath?: string;
  /** Overrides routing. */
  kind?: string;
  /** Named by the user, so it is `freeform` if no route takes it. */
  named?: boolean;
  /** For a document that is no file. */
  text?: string;
  /** Changes the rules of its kind. */
  adapt?: (kind: Kind) => Kind;
}

/** A document that is no file. */
export interface GivenText {
  source: "description" | "message";
  text: string;
}

/**
 * Everything around the documents that a check can draw on. Each value is plain data or a port
 * (an object of async methods), so that it can cross to a worker.
 */
export interface Surroundings {
  head: Snapshot;
  mergeBase?: Snapshot;
  /** In a merge queue, the pull request's own head: a citation that holds there is only a notice. */
  pullRequestHead?: Snapshot;
  history?: History;
  /** What differs from the merge base. */
  changes?: readonly Change[];
  /** `owner/name`, which tells this repository's permalinks from others'. */
  repository?: string;
  pullRequest?: { author: string; branch: string; labels?: readonly string[] };
  texts?: readonly GivenText[];
  /** From the last judgement of the same work. Where it is absent, nothing is compared or remembered. */
  rejected?: readonly RejectedDocument[];
  /** The commit at the head, if it is one. */
  revision?: string;
  /** The tests that ran. Without it, a claim that they pass is not checked. */
  tests?: TestSource;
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
  /** What to give the next check of the same work. Absent if that stays as it was. */
  rejected?: RejectedDocument[];
}
