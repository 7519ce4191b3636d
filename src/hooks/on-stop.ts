import { CONFIG_PATH } from "../core/config-path.js";
import { isRejected, type Verdict } from "../core/verdict.js";
import { reasonOf } from "../core/words.js";
import type { Breaker } from "../engine/breaker/state.js";
import { causeOfRelease, namePaths, renderFeedback } from "../render/feedback.js";
import type { Answer } from "./call.js";
import { standingOf } from "./conversation/stops.js";
import { recordOutcome } from "./documents.js";
import { judgeAtStop, type StopJudgement } from "./stop-documents.js";
import type { StopEvent } from "./vendors/events.js";
import { checkCommand, type Visit } from "./visit.js";

const joinNotes = (...notes: (string | false | undefined)[]) => notes.filter(Boolean).join(" ") || undefined;

function noteOnRemoved({ verdict, excused }: StopJudgement, before: Breaker): string | undefined {
  const gone = (before.latest?.failing ?? [])
    .filter(
      ({ path, kind }) =>
        path !== CONFIG_PATH &&
        !excused.some((each) => each.path === path) &&
        !verdict.files.some((file) => file.kind === kind || file.path === path),
    )
    .map(({ path }) => path);
  if (gone.length === 0) return undefined;
  return `handoff-gate rejected ${namePaths(gone)}, which was then removed, reverted or left on another branch, not repaired.`;
}

/** Said at the main agent's first stop that finds them, and not after every turn. */
async function noteOnOutsiders({ excused }: StopJudgement, { entries, log, branch }: Visit) {
  const noted = new Set(entries.flatMap((entry) => (entry.type === "noted" ? entry.paths : [])));
  const paths = excused
    .filter(({ author, path }) => author === "outsider" && !noted.has(path))
    .map(({ path }) => path);
  if (paths.length === 0) return undefined;
  await log.add({ type: "noted", paths });
  return `handoff-gate found errors in ${namePaths(paths)}, which this conversation did not write. To see them, run: ${checkCommand(branch)}`;
}

async function answerTo(
  event: StopEvent,
  judgement: StopJudgement,
  visit: Visit,
  { before, after }: { before: Breaker; after: Breaker },
): Promise<Answer> {
  const { verdict, isInView } = judgement;
  if (verdict.verdict === "accepted")
    return {
      note: joinNotes(
        noteOnRemoved(judgement, before),
        !event.subagent && (await noteOnOutsiders(judgement, visit)),
      ),
    };
  const rejected = namePaths(verdict.files.filter(isRejected).map(({ path }) => path));
  const command = isInView ? checkCommand(visit.branch) : undefined;
  const see = command && `To see why, run: ${command}`;
  if (verdict.mode === "observe")
    return { note: joinNotes(`handoff-gate would reject ${rejected} (observe mode).`, see) };
  if (after.status !== "open") {
    const isSubagent = event.subagent !== undefined;
    return { objection: await renderFeedback(verdict.files, { breaker: after, command, isSubagent }) };
  }
  const release = `handoff-gate let the agent stop after ${causeOfRelease(after)}. A person needs to look at ${rejected}, still rejected.`;
  return { note: joinNotes(release, see) };
}

/** A log that cannot be written is no reason to change the answer. */
async function audit(verdict: Verdict, { audit, branch, vendor }: Visit, retry: number, breaker?: Breaker) {
  if (!audit || (verdict.files.length === 0 && verdict.verdict !== "error")) return undefined;
  const { logVerdict } = await import("../local/audit-log.js");
  const context = {
    source: "hook",
    actor: vendor.name,
    retry,
    latencyMs: performance.now(),
    breaker: breaker?.status,
  };
  return logVerdict(branch.workspace, verdict, context).then(() => undefined, reasonOf);
}

export async function onStop(event: StopEvent, visit: Visit): Promise<Answer> {
  const judgement = await judgeAtStop(event, visit);
  const { verdict, settings } = judgement;
  if (verdict.verdict === "error") {
    await audit(verdict, visit, 0);
    throw new Error(verdict.error);
  }
  const entries = await recordOutcome(visit, { event, verdict, settings });
  const standing = standingOf(entries, event.subagent?.id ?? "");
  const answer = await answerTo(event, judgement, visit, standing);
  const { before, after, isEcho } = standing;
  const trouble = isEcho ? undefined : await audit(verdict, visit, before.strikes.length, after);
  return { ...answer, note: joinNotes(answer.note, trouble) };
}
