import type { Entry, Presence } from "./entries.js";

/** The hooks of one session's start all report within their time limit. */
const SAME_START_MS = 60_000;

const presencesIn = (entries: readonly Entry[], channel?: string): Entry<Presence>[] =>
  entries
    .filter((entry) => entry.type === "presence")
    .filter((entry) => channel === undefined || entry.channel === channel);

/** Whether a channel is known to hear of a moment since the session last started. */
export function hears(entries: readonly Entry[], channel: string, moment: string): boolean {
  const startedAt = presencesIn(entries).findLast(({ session }) => session)?.at ?? 0;
  return presencesIn(entries, channel).some(
    ({ at, moments }) => at >= startedAt - SAME_START_MS && moments.includes(moment),
  );
}

/** Whether the hooks have been there from the conversation's beginning, and hear of shell commands. */
export function sawEveryCommand(entries: readonly Entry[]): boolean {
  const presences = presencesIn(entries);
  return (
    presences.some(({ session }) => session === "fresh") &&
    presences.some(({ moments }) => moments.includes("shell"))
  );
}
