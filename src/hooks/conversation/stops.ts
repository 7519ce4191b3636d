import { digest } from "../../core/digest.js";
import { advance } from "../../engine/breaker/fold.js";
import { type Breaker, FRESH } from "../../engine/breaker/state.js";
import type { Entry, Stop } from "./entries.js";

const MAX_ECHO_MS = 120_000;

/** Whether `next` reports the stop that `reports` already have. */
function isEcho(reports: readonly Entry<Stop>[], next: Entry<Stop>): boolean {
  const [first] = reports;
  if (!first || Math.abs(next.at - first.at) > MAX_ECHO_MS) return false;
  if (digest(first.attempt.documents) !== digest(next.attempt.documents)) return false;
  // An agent cannot stop again before its last stop has been answered.
  if (next.startedAt < first.at) return true;
  const own = reports.filter(({ channel }) => channel === next.channel);
  return own.length === 0 || (own.length === 1 && next.stamp !== undefined && own[0]?.stamp === next.stamp);
}

interface Standing {
  before: Breaker;
  after: Breaker;
  isEcho: boolean;
}

/** The breaker around an agent's latest stop. With no maintainer here, valid documents close it. */
export function standingOf(entries: readonly Entry[], agent: string): Standing {
  let standing: Standing = { before: FRESH, after: FRESH, isEcho: false };
  let reports: Entry<Stop>[] = [];
  for (const entry of entries) {
    if (entry.type !== "stop" || entry.agent !== agent) continue;
    if (isEcho(reports, entry)) {
      reports.push(entry);
      standing = { ...standing, isEcho: true };
      continue;
    }
    reports = [entry];
    const after = entry.attempt.documents.length === 0 ? FRESH : advance(standing.after, entry.attempt);
    standing = { before: standing.after, after, isEcho: false };
  }
  return standing;
}
