import { clip, reasonOf } from "../core/words.js";
import { arrive } from "./arrival.js";
import type { Answer, Call } from "./call.js";
import { needsEngine } from "./glance.js";
import { readEvent } from "./vendors/event.js";
import type { HookEvent } from "./vendors/events.js";
import type { Vendor } from "./vendors/vendor.js";

const MAX_FAULT_LENGTH = 1000;

async function answerTo(event: HookEvent, call: Call, beforeEngine?: () => void): Promise<Answer> {
  const arrival = await arrive(call, event);
  if (!arrival) return {};
  let answer: Answer = {};
  try {
    if (await needsEngine(event, arrival)) {
      beforeEngine?.();
      answer = await (await import("./dispatch.js")).dispatch(event, arrival);
    }
    return answer;
  } finally {
    if (event.moment === "stop" && answer.objection === undefined)
      await arrival.log.add({ type: "end", agentType: event.subagent?.type });
  }
}

function replyOf(vendor: Vendor, event: HookEvent | undefined, { objection, advice, note }: Answer): object {
  const moment = (["stop", "write", "spawn"] as const).find((each) => each === event?.moment);
  if (event && moment && objection) return vendor.object[moment](objection, event);
  return { ...vendor.consent(moment, note), ...(advice && vendor.advise(advice)) };
}

/** The vendor's reply to a payload, and the note in it. Whatever goes wrong, it lets the agent go on. */
export async function answerHook(
  call: Call,
  payload: string,
  beforeEngine?: () => void,
): Promise<{ reply: object; note?: string }> {
  let event: HookEvent | undefined;
  let answer: Answer = {};
  try {
    event = readEvent(payload, process.cwd());
    if (event) answer = await answerTo(event, call, beforeEngine);
  } catch (error) {
    const { inert } = await import("../render/terminal.js");
    const reason = clip(inert(reasonOf(error)), MAX_FAULT_LENGTH);
    answer = { note: `handoff-gate could not check, so the agent goes on: ${reason}` };
  }
  return { reply: replyOf(call.vendor, event, answer), note: answer.note };
}
