import { fold } from "../engine/breaker/fold.js";
import type { Breaker } from "../engine/breaker/state.js";
import { labelOf } from "./escalation.js";
import { amend, conclude, type Examination, failingTwin, governing } from "./examine.js";
import { type Order, ordersIn } from "./orders.js";
import type { Outcome } from "./ports.js";
import { keyOf } from "./relatives.js";
import { hasLabel, type PullRequest, type Session } from "./session.js";
import { ledgerIn, readThread, type Thread } from "./thread.js";

/*
 * GitHub has no conditional write, so a run that stalls can publish over a newer run's result.
 * Each run therefore reads the state again after publishing. Whichever writes last also reads last.
 */

const TOO_EARLY = "the errors changed while it was being posted, so post a new one";

/** What a pass that turned out to be out of date hands to the next. */
export interface Redo {
  /** What it wrote in the Action's comment, which an older run may have overwritten. */
  breaker?: Breaker;
  /** Whether another run opened the breaker meanwhile. The label says so even if its ledger was overwritten. */
  wasOpened?: boolean;
  /** By id: each `accept` that was posted before the errors that it would now waive were shown. */
  tooEarly?: ReadonlyMap<string, Order>;
}

export const hasMoved = (then: PullRequest, now: PullRequest): boolean =>
  now.head.sha !== then.head.sha ||
  now.base.ref !== then.base.ref ||
  now.state !== then.state ||
  now.body !== then.body;

/** Equal for two runs that recorded the same things at different times. */
const gistOf = (breaker?: Breaker): string =>
  JSON.stringify([breaker?.sequence, breaker?.status, breaker?.strikes.length, breaker?.latest?.digest]);

/** Commands that were posted, and ledgers that were written, since a thread was read. */
async function redoForComments(session: Session, examination: Examination, before: Thread, now: PullRequest) {
  const { bookkeeper, verdict } = examination;
  const isCounting = governing(session, examination, bookkeeper.breaker) !== undefined;
  if (!isCounting || verdict.error || (now.comments === 0 && bookkeeper.breaker.commands.length === 0))
    return undefined;
  const thread = await readThread(session, now.number);
  const known = new Set([...ordersIn(before), ...bookkeeper.breaker.commands].map(({ id }) => id));
  const orders = ordersIn(thread).filter(({ id }) => !known.has(id));
  const expected = [bookkeeper.breaker, ledgerIn(before)?.breaker].map(gistOf);
  if (orders.length === 0 && expected.includes(gistOf(ledgerIn(thread)?.breaker))) return undefined;
  const showedNewErrors = bookkeeper.recorded.some(({ verdict }) => verdict?.verdict === "rejected");
  const accepts = orders.filter(({ instruction }) => showedNewErrors && instruction.name === "accept");
  return { tooEarly: new Map(accepts.map((order) => [order.id, { ...order, refusal: TOO_EARLY }])) };
}

/** Undefined if what a run published still holds. `seen` is what it went by. */
export async function redoAfter(
  session: Session,
  examination: Examination,
  seen: { thread: Thread; failsIn: number | undefined },
): Promise<Redo | undefined> {
  const { pull, bookkeeper } = examination;
  const { ledger } = session.flow;
  const breaker = governing(session, examination, bookkeeper.breaker);
  const failsAnyway = conclude(amend(examination, breaker), breaker) === "failure";
  const [now, failsIn] = await Promise.all([
    session.pullRequest(pull.number),
    failsAnyway ? seen.failsIn : failingTwin(session, pull.head.sha, pull),
  ]);
  const isBehind = hasMoved(pull, now) || failsIn !== seen.failsIn;
  if (ledger) {
    const { sequence } = fold(await ledger.read(keyOf(pull)));
    return isBehind || sequence !== bookkeeper.breaker.sequence ? {} : undefined;
  }
  const redo = await redoForComments(session, examination, seen.thread, now);
  const blocked = labelOf(session.flow, "blocked");
  const isLabelNew =
    breaker && breaker.status !== "open" && hasLabel(now, blocked) && !hasLabel(pull, blocked);
  // With no push since, the label is a slower run's, for the very opening that this run has closed.
  const closedIt = bookkeeper.recorded.some(
    ({ before, after }) => before.status === "open" && after.status !== "open",
  );
  const wasOpened = isLabelNew && !(closedIt && !hasMoved(pull, now));
  return redo || isBehind || isLabelNew ? { ...redo, wasOpened, breaker: bookkeeper.breaker } : undefined;
}

/** A pass that cannot be confirmed may be hiding a halt, so its verdict is dropped for "could not check". */
export async function confirm(outcome: Outcome, check: () => Promise<Redo | undefined>) {
  try {
    return await check();
  } catch (error) {
    if (outcome.conclusion === "success") outcome.verdict = undefined;
    throw error;
  }
}
