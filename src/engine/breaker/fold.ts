import { digest } from "../../core/digest.js";
import type { Attempt, Command, JudgedDocument, LedgerEvent } from "./events.js";
import { type Breaker, FRESH, inStreak, opensAt, type Strike } from "./state.js";

const MAX_RULES_NAMED = 5;

/** The state that a ledger's events lead to, in whatever order and however often they are listed. */
export function fold(events: readonly LedgerEvent[]): Breaker {
  const seen = new Set<string>();
  return events
    .toSorted((a, b) => a.sequence - b.sequence || (a.id < b.id ? -1 : 1))
    .filter(({ id }) => !seen.has(id) && seen.add(id))
    .reduce(advance, FRESH);
}

export function advance(breaker: Breaker, event: LedgerEvent): Breaker {
  return { ...apply(breaker, event), sequence: event.sequence };
}

/** Whether an attempt says anything that the last one did not. A re-run does not. */
export const isNews = (breaker: Breaker, attempt: Attempt): boolean =>
  attempt.counting === "always" || breaker.latest?.digest !== digestOf(attempt);

const digestOf = ({ counting, policy, documents }: Attempt): string =>
  digest([counting, policy, documents.map((each) => digest([each.path, each.hash, keysOf(each)])).sort()]);

const keysOf = ({ faults }: JudgedDocument): string[] => faults.map(({ key }) => key).sort();

/** A halt can open the breaker with no streak under way. */
const isAtStake = (breaker: Breaker): boolean => inStreak(breaker) || breaker.status === "open";

// Anyone who can push can aim a pull request at a branch with a config of their own making.
const hasSay = (breaker: Breaker, policy: string | undefined): boolean =>
  !isAtStake(breaker) || policy === undefined || policy === breaker.policy;

function apply(breaker: Breaker, event: LedgerEvent): Breaker {
  switch (event.type) {
    case "checkpoint":
      return event.breaker;
    case "merge":
      return hasSay(breaker, event.policy) ? FRESH : breaker;
    case "attempt":
      return isNews(breaker, event) ? endIfSettled(applyAttempt(breaker, event)) : breaker;
    case "command": {
      if (breaker.commands.some(({ id }) => id === event.id)) return breaker;
      const noted = { ...breaker, commands: [...breaker.commands, event] };
      return event.refusal === undefined ? endIfSettled(applyCommand(noted, event)) : noted;
    }
  }
}

function applyAttempt(before: Breaker, attempt: Attempt): Breaker {
  const { documents } = attempt;
  const failing = documents.filter(({ faults }) => faults.length > 0);
  const hashes = new Map(documents.map(({ path, hash }) => [path, hash]));
  const after: Breaker = {
    ...before,
    limits: attempt.limits,
    policy: isAtStake(before) ? before.policy : attempt.policy,
    latest: { digest: digestOf(attempt), at: attempt.at, failing, hashes: [...hashes.values()] },
    waivers: before.waivers.filter(({ path, hash }) => hashes.get(path) === hash),
  };
  if (attempt.rejected && hasSay(before, attempt.policy))
    after.rejected = attempt.rejected.length > 0 ? attempt.rejected : undefined;
  if (attempt.counting === "never") return after;
  const unsettled = hasSay(before, attempt.policy) ? stillOwed(before.owed, documents) : before.owed;
  const present = failing.filter(({ origin }) => origin !== "withdrawn");
  after.owed = [...new Map([...unsettled, ...present].map((each) => [each.path, each])).values()];
  const strikes =
    attempt.counting === "always"
      ? failing.length > 0
      : present.length > 0 && (before.owed.length === 0 || hasAnotherTry(before, present));
  return strikes && before.status !== "open" ? strike(after, attempt, failing) : after;
}

function stillOwed(owed: JudgedDocument[], documents: JudgedDocument[]): JudgedDocument[] {
  const current = new Map(documents.map((each) => [each.path, each]));
  const replacedKinds = new Set(
    documents
      .filter(({ origin, faults }) => origin === "added" && faults.length === 0)
      .map(({ kind }) => kind),
  );
  return owed.filter(({ path, kind, origin }) => {
    const now = current.get(path);
    if (now) return now.faults.length > 0;
    return origin === "added" ? !replacedKinds.has(kind) : origin !== "other";
  });
}

function hasAnotherTry({ owed, latest }: Breaker, failing: JudgedDocument[]): boolean {
  const judged = new Set([...(latest?.hashes ?? []), ...owed.map(({ hash }) => hash)]);
  const earlier = new Map(owed.map((each) => [each.path, each]));
  const wasOnlyRebased = (now: JudgedDocument) => {
    const then = earlier.get(now.path);
    return then !== undefined && then.basis !== now.basis && keysOf(then).join() === keysOf(now).join();
  };
  return failing.some((each) => !judged.has(each.hash) && !wasOnlyRebased(each));
}

function strike(breaker: Breaker, attempt: Attempt, failing: JudgedDocument[]): Breaker {
  const faults = failing.flatMap((each) => each.faults);
  const signature = digest(faults.map(({ key }) => key).sort());
  // Faults that share a key are measured together, so that the order they come in means nothing.
  const measures = new Map<string, number>();
  for (const { key, measure } of faults) {
    if (measure !== undefined) measures.set(key, (measures.get(key) ?? 0) + measure);
  }
  const records = [...measures].filter(([key, measure]) => measure < (breaker.best[key] ?? Infinity));
  const twin = breaker.strikes.findLast((each) => each.signature === signature);
  const latest: Strike = {
    at: attempt.at,
    revision: attempt.revision,
    errors: faults.length,
    rules: [...new Set(faults.map(({ rule }) => rule))].slice(0, MAX_RULES_NAMED),
    signature,
    repeats: twin && records.length === 0 ? twin.repeats + 1 : 1,
  };
  const best = { ...breaker.best, ...Object.fromEntries(records) };
  return climb({ ...breaker, best, strikes: [...breaker.strikes, latest] }, latest.repeats);
}

function climb(breaker: Breaker, repeats: number): Breaker {
  const { limits, strikes, extendedTo } = breaker;
  if (strikes.length >= opensAt(breaker)) return { ...breaker, status: "open", cause: "strikes" };
  if (extendedTo === undefined && repeats >= limits["same-errors"]) {
    return { ...breaker, status: "open", cause: "same-errors" };
  }
  const escalates =
    strikes.length >= limits["escalate-after"] || repeats >= Math.max(2, limits["same-errors"] - 1);
  return escalates ? { ...breaker, status: "escalated" } : breaker;
}

const withoutCount = (breaker: Breaker): Breaker => ({
  ...breaker,
  status: "closed",
  cause: undefined,
  strikes: [],
  extendedTo: undefined,
  best: {},
});

const endIfSettled = (breaker: Breaker): Breaker =>
  breaker.status !== "open" && breaker.owed.length === 0 ? withoutCount(breaker) : breaker;

function applyCommand(breaker: Breaker, { instruction, actor, errorsRemain }: Command): Breaker {
  const failing = breaker.latest?.failing ?? [];
  switch (instruction.name) {
    case "halt":
      return { ...breaker, status: "open", cause: "halt" };
    case "extend": {
      const until = breaker.strikes.length + instruction.strikes;
      if (breaker.status !== "open") return { ...breaker, extendedTo: Math.max(until, opensAt(breaker)) };
      return { ...breaker, status: "escalated", cause: undefined, extendedTo: until };
    }
    case "reset": {
      // What still fails stays owed, or deleting it after a reset would pass.
      const paths = new Set(failing.map(({ path }) => path));
      return { ...withoutCount(breaker), owed: breaker.owed.filter(({ path }) => paths.has(path)) };
    }
    case "accept": {
      const { reason } = instruction;
      const granted = failing.map((each) => ({
        path: each.path,
        hash: each.hash,
        keys: keysOf(each),
        actor,
        reason,
      }));
      return {
        ...(errorsRemain ? breaker : { ...withoutCount(breaker), owed: [] }),
        waivers: [...breaker.waivers, ...granted],
        latest: breaker.latest && { ...breaker.latest, failing: [] },
      };
    }
    default:
      return breaker;
  }
}
