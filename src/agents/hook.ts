import { text } from "node:stream/consumers";
import { inert } from "../render/terminal.js";
import { clip, reasonOf } from "../support/words.js";
import { type HookEvent, readEvent } from "./event.js";
import { onSpawn, onSpawnResult } from "./on-spawn.js";
import { onStop } from "./on-stop.js";
import { onWrite } from "./on-write.js";
import { type Vendor, vendorNamed } from "./vendors.js";
import { type Answer, openVisit, type Visit } from "./visit.js";

const MAX_FAULT_LENGTH = 1000;

function dispatch(event: HookEvent, visit: Visit): Promise<Answer> {
  if (event.moment === "stop") return onStop(event, visit);
  if (event.moment === "write") return onWrite(event, visit);
  return event.moment === "spawn" ? onSpawn(event, visit) : onSpawnResult(event, visit);
}

async function reply(vendor: Vendor, audit: boolean): Promise<object> {
  let event: HookEvent | undefined;
  let answer: Answer = {};
  try {
    event = readEvent(process.stdin.isTTY ? "" : await text(process.stdin), process.cwd());
    if (event) answer = await dispatch(event, await openVisit(vendor, event, audit));
  } catch (error) {
    const reason = clip(inert(reasonOf(error)), MAX_FAULT_LENGTH);
    answer = { note: `handoff-gate could not check, so the agent goes on: ${reason}` };
  }
  if (answer.note) process.stderr.write(`${answer.note}\n`);
  const moment = event?.moment === "spawn-result" ? undefined : event?.moment;
  return moment && answer.objection
    ? vendor.object[moment](answer.objection)
    : vendor.consent(moment, answer.note);
}

/** Answers the event on standard input. Whatever goes wrong, the answer lets the agent go on. */
export async function runHook(agent: string, { audit = false }: { audit?: boolean }): Promise<void> {
  process.stdout.write(`${JSON.stringify(await reply(vendorNamed(agent), audit))}\n`);
}
