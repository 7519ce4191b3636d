import type { FileResult } from "../core/verdict.js";
import { isRejected } from "../core/verdict.js";
import { checkFiles } from "../engine/gate/files.js";
import { policyOf } from "../local/branch.js";
import { timer } from "../local/timer.js";
import { renderFindings } from "../render/feedback.js";
import { findingsOfAnswer } from "./answer-findings.js";
import type { Answer } from "./call.js";
import { testsSeen } from "./on-test-run.js";
import { mayHoldClaims, pendingFaults, wasSentBack } from "./runs/answers.js";
import type { Context, MessageEvent, SpawnEvent, StopEvent } from "./vendors/events.js";
import type { Visit } from "./visit.js";

const OPENING = "handoff-gate found that the evidence contradicts your answer.";
const AGAIN =
  "Correct it, or do the work that makes it true. Reporting failed work is valid. Then give your whole answer again, as it replaces the last one.";

/** How the config has answers treated. Observe mode sends no one back. */
async function settingOf({ branch }: Visit) {
  const policy = await policyOf(branch);
  const { hooks, mode } = policy.config;
  return { policy, level: hooks.messages === "send-back" && mode === "observe" ? "note" : hooks.messages };
}

async function checkAnswer(text: string, speaker: Context, visit: Visit): Promise<FileResult | undefined> {
  const { policy, level } = await settingOf(visit);
  if (level === "off") return undefined;
  const { workspace } = visit.branch;
  const { workTree: head, history, repository } = workspace;
  const around = {
    head,
    history,
    repository,
    timer,
    tests: testsSeen(visit, speaker),
    texts: [{ source: "message", text }] as const,
  };
  const [result] = (await checkFiles(around, policy, [])).files;
  if (!result) return undefined;
  const answered = {
    text,
    kind: policy.kind(result.kind),
    isSubagent: speaker.subagent !== undefined,
    workspace,
  };
  return { ...result, findings: await findingsOfAnswer(result, answered) };
}

/** What is wrong with an answer, in words that hold none of it. */
const faultsOf = (result: FileResult | undefined): string[] =>
  result && isRejected(result)
    ? [
        ...new Set(
          result.claims.flatMap(({ type, status, detail }) =>
            type === "tests" && status === "contradicted" ? `It says that tests pass, but ${detail}.` : [],
          ),
        ),
      ].slice(0, 5)
    : [];

/** For a vendor whose stop holds no message, the message is judged as it comes. */
export async function onMessage(event: MessageEvent, visit: Visit): Promise<Answer> {
  const faults = faultsOf(await checkAnswer(event.message, event, visit));
  if (faults.length > 0 || pendingFaults(visit.entries).length > 0)
    await visit.log.add({ type: "answer", faults });
  return {};
}

/** For a vendor with no hook at a subagent's stop, the agent that started it is told. */
export async function onSubagentResult(event: SpawnEvent, visit: Visit): Promise<Answer> {
  const hasOwnStop = visit.vendor.subscriptions.some(({ event: name }) => /subagentstop/i.test(name));
  if (hasOwnStop || event.message === undefined) return {};
  const result = await checkAnswer(
    event.message,
    { ...event, subagent: { id: event.call ?? event.type, type: event.type } },
    visit,
  );
  if (!result || !isRejected(result)) return {};
  const text = await renderFindings(
    "handoff-gate found that the evidence contradicts the subagent's answer.",
    [result],
    "Do not pass it on unchecked.",
  );
  return (await settingOf(visit)).level === "send-back" ? { advice: text } : { note: text };
}

/** Sends an agent back for its last message, at most once a turn. It is no strike. */
export async function onAnswer(event: StopEvent, visit: Visit): Promise<Answer> {
  const { message, subagent } = event;
  if (!mayHoldClaims(event, visit.entries)) return {};
  const result = message === undefined ? undefined : await checkAnswer(message, event, visit);
  const pending = message === undefined ? pendingFaults(visit.entries) : [];
  const [first = pending[0]] = result?.findings.map((finding) => finding.message) ?? [];
  if (first === undefined) return {};
  const isWrong = result ? isRejected(result) : true;
  if (!isWrong || (await settingOf(visit)).level !== "send-back" || wasSentBack(event, visit.entries)) {
    const worst = result?.findings.find(({ severity }) => severity === "error")?.message ?? first;
    return { note: `handoff-gate, on the ${subagent ? "subagent" : "agent"}'s answer: ${worst}` };
  }
  await visit.log.add({ type: "sent-back", agent: subagent?.id ?? "" });
  return {
    objection: result
      ? await renderFindings(OPENING, [result], AGAIN)
      : [OPENING, ...pending, AGAIN].join("\n\n"),
  };
}
