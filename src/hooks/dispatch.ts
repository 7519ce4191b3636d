import type { Arrival } from "./arrival.js";
import type { Answer } from "./call.js";
import { onSpawn, onSpawnResult } from "./on-spawn.js";
import { onStart } from "./on-start.js";
import { onStop } from "./on-stop.js";
import { noteTestRun } from "./on-test-run.js";
import { noteShellWrites, onWrite } from "./on-write.js";
import type { HookEvent } from "./vendors/events.js";
import { openVisit } from "./visit.js";

/** Answers an event that takes the engine. */
export async function dispatch(event: HookEvent, arrival: Arrival): Promise<Answer> {
  const visit = await openVisit(arrival);
  switch (event.moment) {
    case "start":
      return onStart(event, visit);
    case "stop":
      return onStop(event, visit);
    case "write":
      return onWrite(event, visit);
    case "shell":
      await noteTestRun(event, visit);
      await noteShellWrites(event, visit);
      return {};
    case "spawn":
      return onSpawn(event, visit);
    case "spawn-result":
      return onSpawnResult(event, visit);
    default:
      return {};
  }
}
