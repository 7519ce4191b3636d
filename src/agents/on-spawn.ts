import { digest } from "../breaker/digest.js";
import { isRejected } from "../gate/verdict.js";
import { renderFindings } from "../render/feedback.js";
import { count, quote } from "../support/words.js";
import { policyOf } from "./branch.js";
import { judgeDelegation, ratesOf } from "./delegation.js";
import type { Rates } from "./entries.js";
import type { SpawnEvent } from "./event.js";
import { type Refusal, refusalOf } from "./spawns.js";
import type { Answer, Visit } from "./visit.js";

const callOf = ({ type, call, prompt, inBackground }: SpawnEvent) => ({
  agentType: type,
  call: call ?? digest(prompt),
  inBackground,
});

function explain(refusal: Refusal, rates: Rates, type: string): string {
  return refusal.limit === "perMinute"
    ? `${count(rates.perMinute, "subagent")} of type ${quote(type)} started in the last minute, which is the limit. Wait ${count(refusal.waitSeconds, "second")}, or give one subagent more of the work.`
    : `The limit for type ${quote(type)} is ${count(rates.atOnce, "subagent")} at once, and it is reached. Wait for one to finish.`;
}

export async function onSpawn(event: SpawnEvent, { branch, journal, vendor }: Visit): Promise<Answer> {
  const policy = await policyOf(branch);
  const refuse = (text: string): Answer =>
    policy.config.mode === "enforce"
      ? { objection: `handoff-gate refused this subagent. ${text}` }
      : { note: `handoff-gate would refuse this subagent (observe mode). ${text}` };
  const files = await judgeDelegation(event, branch.workspace, policy);
  if (files.some(isRejected))
    return refuse(await renderFindings("Fix every error, and start it again.", files, ""));
  const rates = ratesOf(policy);
  const entries = await journal.add({
    type: "spawn",
    ...callOf(event),
    isCallUnique: event.call !== undefined,
    rates,
  });
  const refusal = refusalOf(entries, vendor.name, event.type);
  return refusal ? refuse(explain(refusal, rates, event.type)) : {};
}

export async function onSpawnResult(event: SpawnEvent, { journal }: Visit): Promise<Answer> {
  await journal.add({ type: "spawn-result", ...callOf(event) });
  return {};
}
