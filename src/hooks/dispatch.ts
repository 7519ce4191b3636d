import { quote, reasonOf } from "../core/words.js";
import type { Arrival } from "./arrival.js";
import type { Answer } from "./call.js";
import { onAnswer, onMessage, onSubagentResult } from "./on-answer.js";
import { onSpawn, onSpawnResult } from "./on-spawn.js";
import { onStart } from "./on-start.js";
import { onStop } from "./on-stop.js";
import { noteTestRun } from "./on-test-run.js";
import { noteShellWrites, onWrite } from "./on-write.js";
import type { HookEvent } from "./vendors/events.js";
import { openVisit } from "./visit.js";

function joined(...answers: Answer[]): Answer {
  const all = (part: keyof Answer) =>
    answers.flatMap((answer) => answer[part] ?? []).join("\n\n") || undefined;
  return { objection: all("objection"), advice: all("advice"), note: all("note") };
}

/** A fault in checking the answer must not undo an objection to the documents. */
const noteOnFault = (error: unknown): Answer => ({
  note: `handoff-gate could not check the answer: ${quote(reasonOf(error), 300)}`,
});

/** Answers an event that takes the engine. */
export async function dispatch(event: HookEvent, arrival: Arrival): Promise<Answer> {
  const visit = await openVisit(arrival);
  switch (event.moment) {
    case "start":
      return onStart(event, visit);
    case "stop":
      return joined(await onStop(event, visit), await onAnswer(event, visit).catch(noteOnFault));
    case "message":
      return onMessage(event, visit);
    case "write":
      return onWrite(event, visit);
    case "shell":
      await noteTestRun(event, visit);
      await noteShellWrites(event, visit);
      return {};
    case "spawn":
      return onSpawn(event, visit);
    case "spawn-result":
      return joined(await onSpawnResult(event, visit), await onSubagentResult(event, visit));
  }
}
