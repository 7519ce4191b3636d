import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "../core/verdict.js";
import { isNews } from "../engine/breaker/fold.js";
import { type Breaker, inStreak } from "../engine/breaker/state.js";
import { renderComment } from "../render/comment/index.js";
import { publishChecks, type Result, reports } from "./checks.js";
import { takeCommands } from "./commands.js";
import { labelOf, nudge, syncLabels } from "./escalation.js";
import {
  amend,
  conclude,
  currentAttempt,
  type Examination,
  examine,
  failingTwin,
  governing,
  keepsLedger,
  memoryOf,
} from "./examine.js";
import { writeLedger, writeMarker } from "./marker.js";
import { type Order, ordersIn } from "./orders.js";
import type { Outcome } from "./ports.js";
import { hasLabel, isFork, type PullRequest, type Session } from "./session.js";
import { confirm, hasMoved, type Redo, redoAfter } from "./staleness.js";
import { readThread, type Thread, writeComment } from "./thread.js";

/** Leaves room for the marker. GitHub counts characters, which are never more than bytes. */
const MAX_COMMENT_BYTES = 65_000;

const NOTES = {
  twoRunners:
    "Both the Action and the app are checking this pull request. Set `runner: both` in the config to have them share the work.",
  damaged: "The ledger in this pull request's comment was damaged, so its attempts are forgotten.",
  fork: "This run's token is read-only, as it is for a fork, so there is no comment. Only the app can count attempts here.",
  readOnly:
    "This run's token cannot comment, so attempts are not counted. Give the job `pull-requests: write`.",
};

function resultOf(session: Session, examination: Examination, notes: string[] = []): Result {
  const {
    pull,
    settings,
    bookkeeper: { breaker: state },
  } = examination;
  const breaker = governing(session, examination, state);
  const verdict = amend(examination, breaker);
  const view = {
    filesUrl: session.filesUrl(pull.head.sha, pull.base.repo),
    revision: pull.head.sha,
    at: verdict.error ? undefined : state.latest?.at,
    baseBranch: pull.base.ref,
    breaker,
    owners: settings.breaker.owners,
    notes,
  };
  return {
    headSha: pull.head.sha,
    pullRequest: pull.number,
    verdict,
    conclusion: conclude(verdict, breaker),
    view,
  };
}

/** The result as it stands, with nothing stored or published. */
export async function preview(session: Session, examination: Examination): Promise<Result> {
  const { bookkeeper, pull, verdict } = examination;
  // The app hears of every command, but a workflow may have missed one.
  if (!session.flow.ledger && !verdict.error && governing(session, examination, bookkeeper.breaker)) {
    await takeCommands(session, examination, ordersIn(await readThread(session, pull.number)));
  }
  return resultOf(session, examination);
}

async function recordAttempt(session: Session, examination: Examination): Promise<void> {
  const { bookkeeper, tests } = examination;
  // Without the results, a claim that they contradicted would look repaired, and end the streak.
  const restsOnTests = bookkeeper.breaker.owed.some(({ faults }) =>
    faults.some(({ rule }) => rule === "claim-tests"),
  );
  if (restsOnTests && tests.areAwaited) return;
  const { attempt, verdict } = currentAttempt(session, examination);
  if (!isNews(bookkeeper.breaker, attempt) || (attempt.documents.length === 0 && !bookkeeper.breaker.latest))
    return;
  if (!(await bookkeeper.record(attempt, verdict)))
    throw new Error("The ledger refused an attempt that it does not hold.");
}

async function record(session: Session, examination: Examination, orders: Order[], trigger?: Order) {
  // Commands go first: `accept` is about the findings that were published, not those just found.
  if (governing(session, examination, examination.bookkeeper.breaker)) {
    // A fork's runs cannot write to the comment, so what was shown at this command's time is not in its ledger.
    if (trigger && !session.flow.ledger && isFork(examination.pull)) {
      const position = orders.findIndex(({ id }) => id === trigger.id);
      await takeCommands(session, examination, orders.slice(0, position));
      await recordAttempt(session, examination);
    }
    await takeCommands(session, examination, orders, trigger);
  }
  await recordAttempt(session, examination);
}

function needsComment(
  session: Session,
  { settings, bookkeeper }: Examination,
  verdict: Verdict,
  breaker?: Breaker,
): boolean {
  if (verdict.verdict === "error") return false;
  if (breaker && (breaker.status !== "closed" || breaker.commands.length > 0)) return true;
  // Unless the end of an inherited streak is written down, the next run would inherit it again.
  if (breaker && !session.flow.ledger && inStreak(bookkeeper.stored)) return true;
  const hasNews = verdict.verdict === "rejected" || (breaker !== undefined && inStreak(breaker));
  return hasNews && reports(session, settings.runner);
}

/** Writes the comment if one is due, and gives the result that then holds. */
async function comment(session: Session, examination: Examination, thread: Thread): Promise<Result> {
  const { flow } = session;
  const { bookkeeper, pull, settings } = examination;
  const notes = [
    ...(thread.hasOtherRunner && !settings.runner && !examination.verdict.error ? [NOTES.twoRunners] : []),
    ...(bookkeeper.isDamaged ? [NOTES.damaged] : []),
  ];
  const result = resultOf(session, examination, notes);
  const { verdict, view } = result;
  if (thread.own.length === 0 && !needsComment(session, examination, verdict, view.breaker)) return result;
  const results = examination.tests.lineFor(thread);
  const ledger = flow.ledger ? "" : `${results ? `\n${results}` : ""}\n${writeLedger(bookkeeper.breaker)}`;
  const body = `${writeMarker(flow)}\n${renderComment(verdict, view, MAX_COMMENT_BYTES - ledger.length)}${ledger}`;
  if ((await writeComment(session, thread, body)) || flow.ledger) return result;
  bookkeeper.forgetAttempts();
  return resultOf(session, examination, [isFork(pull) ? NOTES.fork : NOTES.readOnly]);
}

/** Writes the comment, the checks and the labels. */
async function publish(
  session: Session,
  examination: Examination,
  { thread, failsIn }: { thread: Thread; failsIn: number | undefined },
  outcome: Outcome,
): Promise<Result> {
  const { bookkeeper, pull, settings } = examination;
  // The check is what blocks a merge, so it is published even if the comment cannot be.
  let failure: unknown;
  let result = await comment(session, examination, thread).catch((error: unknown) => {
    failure = error;
    if (!session.flow.ledger) bookkeeper.forgetAttempts();
    return resultOf(session, examination);
  });
  if (failsIn !== undefined && result.conclusion !== "failure") {
    result = { ...result, conclusion: "failure", view: { ...result.view, failsIn } };
  }
  const { breaker } = result.view;
  Object.assign(outcome, result, breaker && { before: bookkeeper.stored, after: breaker });
  outcome.annotated = await publishChecks(session, settings.runner, result);
  if (failure) throw failure;
  const labelNotes = breaker ? await syncLabels(session, pull, breaker) : [];
  outcome.view = { ...result.view, notes: [...(result.view.notes ?? []), ...labelNotes] };
  return result;
}

/**
 * Brings GitHub into line with an open pull request as it is now, noting each step in `outcome`.
 * It gives a `Redo` if the pull request or its ledger moved on meanwhile.
 */
export async function reconcileOpen(
  session: Session,
  pull: PullRequest,
  outcome: Outcome,
  { trigger, redo }: { trigger?: Order; redo?: Redo } = {},
): Promise<Redo | undefined> {
  const examination = await examine(session, pull, { known: redo?.breaker });
  const { bookkeeper, settings, verdict } = examination;
  const skip = (skipped: Outcome["skipped"]) =>
    void Object.assign(outcome, resultOf(session, examination), { skipped });
  if (!keepsLedger(session, settings) && !reports(session, settings.runner)) return skip("other-runner");
  // Read late, so that what was said or recorded while the documents were being judged is not missed.
  const [failsIn, thread] = await Promise.all([
    failingTwin(session, pull.head.sha, pull),
    readThread(session, pull.number),
  ]);
  if (examination.tests.haveChangedIn(thread)) return redo ?? {};
  const judgedWith = memoryOf(bookkeeper.breaker);
  await bookkeeper.catchUp(thread);
  // This version may hide a fault that another run has only just recorded.
  if (!isDeepStrictEqual(judgedWith, memoryOf(bookkeeper.breaker)))
    return { ...redo, breaker: bookkeeper.breaker };
  const now = await session.pullRequest(pull.number);
  // Only a push is sure to bring another run: an edit by a workflow's token starts none.
  const isLeftToNextRun = !redo && !trigger && now.head.sha !== pull.head.sha;
  if (hasMoved(pull, now)) return isLeftToNextRun ? skip("head-moved") : (redo ?? {});
  examination.pull = now;
  outcome.recorded = bookkeeper.recorded;
  const orders = ordersIn(thread, trigger).map((order) => redo?.tooEarly?.get(order.id) ?? order);
  if (verdict.verdict !== "error") await record(session, examination, orders, trigger);
  if (redo?.wasOpened && hasLabel(now, labelOf(session.flow, "blocked"))) bookkeeper.holdOpen();
  await bookkeeper.track();

  const published = publish(session, examination, { thread, failsIn }, outcome);
  // A publication that failed halfway may still have overwritten a newer one.
  await Promise.allSettled([published]);
  const next = await confirm(outcome, () => redoAfter(session, examination, { thread, failsIn }));
  if (next) return { ...next, tooEarly: new Map([...(redo?.tooEarly ?? []), ...(next.tooEarly ?? [])]) };
  const result = await published;
  if (settings.breaker.nudge) await nudge(session, thread, settings.breaker.nudge, result);
  return undefined;
}
