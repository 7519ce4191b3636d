import { CONFIG_PATH } from "../core/config-path.js";
import type { Arrival } from "./arrival.js";
import { mayHoldClaims } from "./runs/answers.js";
import { knownScopes, watchedAmong, workTreeScope } from "./scope.js";
import type { HookEvent, ShellEvent, StopEvent, WriteEvent } from "./vendors/events.js";
import { placesOf } from "./written-files.js";

/*
 * A hook runs at every tool call, and loading the engine takes several times as long as starting Node.
 * So whatever this file imports has to be small.
 */

async function mayWriteDocument(
  { cwd, paths }: WriteEvent | ShellEvent,
  { home }: Arrival,
): Promise<boolean> {
  const places = placesOf(home, cwd, paths);
  if (places.length === 0) return false;
  // The policy is the base's, so every config that has been seen here counts.
  const known = knownScopes(home.storage);
  if (places.some(({ root, path }) => path === CONFIG_PATH || !workTreeScope(known, root))) return true;
  const written = places.map(({ path }) => path);
  return (await watchedAmong(written, known)).length > 0;
}

async function stopNeedsEngine(event: StopEvent, arrival: Arrival): Promise<boolean> {
  if (!event.canResume) return false;
  if (mayHoldClaims(event, arrival.entries)) return true;
  const { mayHaveDocuments } = await import("./idle-stop.js");
  return mayHaveDocuments(arrival);
}

/** Whether an event may be of concern. If not, the hook answers at once. */
export async function needsEngine(event: HookEvent, arrival: Arrival): Promise<boolean> {
  switch (event.moment) {
    case "write":
      return mayWriteDocument(event, arrival);
    case "shell": {
      const { mayRunTests } = await import("./runs/may-run-tests.js");
      return mayRunTests(event, arrival.home.root) || mayWriteDocument(event, arrival);
    }
    case "stop":
      return stopNeedsEngine(event, arrival);
    case "message":
      return mayHoldClaims(event, arrival.entries);
    default:
      return true;
  }
}
