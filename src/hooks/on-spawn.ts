import { digest } from "../core/digest.js";
import { isRejected } from "../core/verdict.js";
import { count, quote } from "../core/words.js";
import { policyOf } from "../local/branch.js";
import { renderFindings } from "../render/feedback.js";
import { type Answer, channelOf } from "./call.js";
import { type Refusal, refusalOf } from "./conversation/spawns.js";
import { judgeDelegation, ratesOf } from "./delegation.js";
import type { SpawnEvent } from "./vendors/events.js";
import type { Visit } from "./visit.js";

const callOf = ({ type, call, prompt, inBackground }: SpawnEvent) => ({
  agentType: type,
  call: call ?? digest(prompt),
  inBackground,
});

function explain(refusal: Refusal, type: string): string {
  const limit = `The limit for type ${quote(type)} is ${count(refusal.max, "subagent")}`;
  return "waitSeconds" in refusal
    ? `${limit} in ${count(refusal.windowSeconds, "second")}. Wait ${count(refusal.waitSeconds, "second")}, or give one subagent more of the work.`
    : `${limit} at once. Wait for one to finish.`;
}

export async function onSpawn(event: SpawnEvent, visit: Visit): Promise<Answer> {
  const { branch, log } = visit;
  const policy = await policyOf(branch);
  const refuse = (text: string): Answer =>
    policy.config.mode === "enforce"
      ? { objection: `handoff-gate refused this subagent. ${text}` }
      : { note: `handoff-gate would refuse this subagent (observe mode). ${text}` };
  const files = await judgeDelegation(event, policy);
  if (files.some(isRejected))
    return refuse(await renderFindings("Fix every error, and start it again.", files, ""));
  const entries = await log.add({
    type: "spawn",
    ...callOf(event),
    isCallUnique: event.call !== undefined,
    rates: ratesOf(policy),
  });
  const refusal = refusalOf(entries, channelOf(visit), event.type);
  return refusal ? refuse(explain(refusal, event.type)) : {};
}

export async function onSpawnResult(event: SpawnEvent, { log }: Visit): Promise<Answer> {
  await log.add({ type: "spawn-result", ...callOf(event) });
  return {};
}
