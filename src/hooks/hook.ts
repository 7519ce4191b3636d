import { text } from "node:stream/consumers";
import { clip, reasonOf } from "../core/words.js";
import { inert } from "../render/terminal.js";
import { onSpawn, onSpawnResult } from "./on-spawn.js";
import { onStop } from "./on-stop.js";
import { onWrite } from "./on-write.js";
import { type HookEvent, readEvent } from "./vendors/event.js";
import { vendorNamed } from "./vendors/vendors.js";
import { type Answer, type Call, openVisit, type Visit } from "./visit.js";

const MAX_FAULT_LENGTH = 1000;

async function dispatch(event: HookEvent, visit: Visit): Promise<Answer> {
  // Opening the visit has noted where the work begins.
  if (event.moment === "start") return {};
  if (event.moment === "stop") return onStop(event, visit);
  if (event.moment === "write") return onWrite(event, visit);
  return event.moment === "spawn" ? onSpawn(event, visit) : onSpawnResult(event, visit);
}

/** The vendor's reply to a payload, and the note in it. Whatever goes wrong, it lets the agent go on. */
export async function answerHook(call: Call, payload: string): Promise<{ reply: object; note?: string }> {
  const { vendor } = call;
  let event: HookEvent | undefined;
  let answer: Answer = {};
  try {
    event = readEvent(payload, process.cwd());
    if (event) answer = await dispatch(event, await openVisit(call, event));
  } catch (error) {
    const reason = clip(inert(reasonOf(error)), MAX_FAULT_LENGTH);
    answer = { note: `handoff-gate could not check, so the agent goes on: ${reason}` };
  }
  const { objection, note } = answer;
  const moment = event?.moment === "spawn-result" || event?.moment === "start" ? undefined : event?.moment;
  return {
    reply: moment && objection ? vendor.object[moment](objection) : vendor.consent(moment, note),
    note,
  };
}

export async function runHook(agent: string, { audit = false }: { audit?: boolean }): Promise<void> {
  const call = { vendor: vendorNamed(agent), startedAt: performance.timeOrigin, audit };
  const { reply, note } = await answerHook(call, process.stdin.isTTY ? "" : await text(process.stdin));
  if (note) process.stderr.write(`${note}\n`);
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
