import type { Entry } from "../conversation/entries.js";
import type { MessageEvent, StopEvent } from "../vendors/events.js";

const VERB =
  /\b(?:pass(?:e[sd]|ing)?|green|succeed(?:s|ed)?)\b|\d\/\d|\b(?:r[au]ns?|completed?|finished|executed)\W+successfully|\b(?:no|zero|0)\W+(?:test\W+)?fail/i;
const SUBJECT = /test|spec|suite|jest|mocha|`/i;
const CITATION = /[\w)\]`](?::|#L)\d|\blines? \d/i;

/** What was wrong with the main agent's last message in this turn, for a vendor that sends it before the stop. */
export function pendingFaults(entries: readonly Entry[]): string[] {
  const last = entries.findLast(
    (entry) => entry.type === "answer" || (entry.type === "end" && entry.agentType === undefined),
  );
  return last?.type === "answer" ? last.faults : [];
}

/** Runs at every stop, before the engine loads. It errs towards yes. */
export function mayHoldClaims(
  { message = "", subagent }: StopEvent | MessageEvent,
  entries: readonly Entry[],
): boolean {
  if (VERB.test(message) && SUBJECT.test(message)) return true;
  return subagent ? CITATION.test(message) : pendingFaults(entries).length > 0;
}

/** Whether this agent has been sent back for its answer since it was last let go. */
export function wasSentBack({ subagent, isRepeat }: StopEvent, entries: readonly Entry[]): boolean {
  const at = entries.findLastIndex(
    (entry) => entry.type === "sent-back" && entry.agent === (subagent?.id ?? ""),
  );
  if (at === -1) return false;
  const hasEnded = entries
    .slice(at)
    .some((entry) => entry.type === "end" && entry.agentType === subagent?.type);
  // The end that followed may be that of another subagent of the same type.
  return !hasEnded || (subagent !== undefined && isRepeat);
}
