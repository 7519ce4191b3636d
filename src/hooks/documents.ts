import { type FileResult, isRejected } from "../core/verdict.js";
import { attemptOf } from "../engine/breaker/attempt.js";
import type { Attempt } from "../engine/breaker/events.js";
import { FRESH } from "../engine/breaker/state.js";
import type { Judgement } from "../engine/gate/request.js";
import { type BranchJudgement, judgeBranch, type Selection } from "../local/branch.js";
import type { Entry } from "./conversation/entries.js";
import { testsSeen } from "./on-test-run.js";
import { recordRejected, rejectedIn } from "./rejections.js";
import type { Context, ShellEvent, StopEvent, WriteEvent } from "./vendors/events.js";
import type { Visit } from "./visit.js";
import { fingerprintOf } from "./written-files.js";

/** The one place where the hooks check documents, after a write and at a stop. */
export async function judgeDocuments(
  visit: Visit,
  event: Context,
  selection: Selection,
): Promise<BranchJudgement> {
  const extras = { tests: testsSeen(visit, event), rejected: rejectedIn(visit) };
  const judgement = await judgeBranch(visit.branch, selection, extras);
  if (judgement.rejected) await recordRejected(visit, judgement.rejected);
  return judgement;
}

/** A judgement and the documents that it was asked about, as the log keeps them. */
type Outcome =
  | { event: WriteEvent | ShellEvent; paths: string[]; files: readonly FileResult[]; warned: string[] }
  | ({ event: StopEvent } & Judgement);

function attemptAt({ vendor }: Visit, { verdict, settings: { breaker } }: Judgement): Attempt {
  const limits = {
    "escalate-after": breaker["escalate-after"],
    // Past the vendor's own limit the turn would end without a word to the user.
    "open-after": Math.min(breaker["open-after"], vendor.maxBlocks ?? Infinity),
    "same-errors": breaker["same-errors"],
  };
  return attemptOf(
    FRESH,
    { ...verdict, files: verdict.files.filter(isRejected) },
    { at: new Date().toISOString(), counting: verdict.mode === "enforce" ? "always" : "never", limits },
  );
}

/** The one place where the hooks record a result. Resolves to the log up to the new entry. */
export function recordOutcome(visit: Visit, outcome: Outcome): Promise<Entry[]> {
  const { log, startedAt, branch } = visit;
  const agent = outcome.event.subagent?.id ?? "";
  if ("verdict" in outcome)
    return log.add({
      type: "stop",
      agent,
      startedAt,
      stamp: outcome.event.stamp,
      attempt: attemptAt(visit, outcome),
    });
  const { root } = branch.workspace;
  const { paths, warned } = outcome;
  const fingerprints = paths.map((path) => fingerprintOf({ root, path }) ?? "");
  return log.add({ type: "write", agent, root, paths, fingerprints, warned });
}
