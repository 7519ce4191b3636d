import { lstatSync } from "node:fs";
import { join } from "node:path";
import { type FileResult, isFile, isRejected, type Verdict, verdictOf } from "../core/verdict.js";
import { reasonOf } from "../core/words.js";
import { attemptOf } from "../engine/breaker/attempt.js";
import { type Breaker, FRESH } from "../engine/breaker/state.js";
import { CONFIG_PATH } from "../engine/config/config-schema.js";
import type { Judgement } from "../engine/gate/request.js";
import { judgeBranch } from "../local/branch.js";
import { causeOfRelease, namePaths, renderFeedback } from "../render/feedback.js";
import { earliestStart } from "./conversation/spawns.js";
import { standingOf } from "./conversation/stops.js";
import type { StopEvent } from "./vendors/event.js";
import { type Answer, checkCommand, type Visit } from "./visit.js";

/** A subagent is not sent back for what is known to be another's work. The main agent answers for all. */
function ownFiles({ subagent }: StopEvent, { entries, vendor, branch }: Visit, files: FileResult[]) {
  if (!subagent) return files;
  const writers = new Map(
    entries.flatMap((entry) =>
      entry.type === "write" ? entry.paths.map((path) => [path, entry.agent] as const) : [],
    ),
  );
  const began = earliestStart(entries, vendor.name, subagent.type) ?? 0;
  return files.filter((file) => {
    const { path } = file;
    if (writers.has(path)) return writers.get(path) === subagent.id;
    const stats = lstatSync(join(branch.workspace.root, path), { throwIfNoEntry: false });
    return isFile(file) && (stats?.ctimeMs ?? 0) >= began;
  });
}

function record(event: StopEvent, { log, startedAt }: Visit, { verdict, settings }: Judgement) {
  const { breaker: set } = settings;
  const limits = {
    "escalate-after": set["escalate-after"],
    "open-after": set["open-after"],
    "same-errors": set["same-errors"],
  };
  const attempt = attemptOf(
    FRESH,
    { ...verdict, files: verdict.files.filter(isRejected) },
    { at: new Date().toISOString(), counting: verdict.mode === "enforce" ? "always" : "never", limits },
  );
  const agent = event.subagent?.id ?? "";
  return log
    .add({ type: "stop", agent, startedAt, stamp: event.stamp, attempt })
    .then((entries) => standingOf(entries, agent));
}

async function answerTo(verdict: Verdict, visit: Visit, before: Breaker, after: Breaker): Promise<Answer> {
  const rejected = namePaths(verdict.files.filter(isRejected).map(({ path }) => path));
  if (verdict.verdict === "accepted") {
    const gone = (before.latest?.failing ?? [])
      .filter(
        ({ path, kind }) =>
          path !== CONFIG_PATH && !verdict.files.some((file) => file.kind === kind || file.path === path),
      )
      .map(({ path }) => path);
    if (gone.length === 0) return {};
    return {
      note: `handoff-gate rejected ${namePaths(gone)}, which was then removed, reverted or left on another branch, not repaired.`,
    };
  }
  const command = checkCommand(visit.branch);
  const see = `To see why, run: ${command}`;
  if (verdict.mode === "observe")
    return { note: `handoff-gate would reject ${rejected} (observe mode). ${see}` };
  if (after.status !== "open")
    return { objection: await renderFeedback(verdict.files, { breaker: after, command }) };
  return {
    note: `handoff-gate let the agent stop after ${causeOfRelease(after)}. A person needs to look at ${rejected}, still rejected. ${see}`,
  };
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

async function judgeStop(event: StopEvent, visit: Visit): Promise<Answer> {
  const { verdict: whole, settings, isUntouched } = await judgeBranch(visit.branch);
  if (whole.verdict === "error") {
    await audit(whole, visit, 0);
    throw new Error(whole.error);
  }
  // An agent that only answered a question owes none of the documents that `require` asks for.
  const verdict = verdictOf(isUntouched ? [] : ownFiles(event, visit, whole.files), whole.mode);
  const { before, after, isEcho } = await record(event, visit, { verdict, settings });
  const answer = await answerTo(verdict, visit, before, after);
  const trouble = isEcho ? undefined : await audit(verdict, visit, before.strikes.length, after);
  return trouble ? { ...answer, note: `${answer.note ?? ""} ${trouble}`.trim() } : answer;
}

export async function onStop(event: StopEvent, visit: Visit): Promise<Answer> {
  let answer: Answer = {};
  try {
    if (event.canResume) answer = await judgeStop(event, visit);
    return answer;
  } finally {
    if (answer.objection === undefined) await visit.log.add({ type: "end", agentType: event.subagent?.type });
  }
}
