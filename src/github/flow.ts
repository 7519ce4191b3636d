import { couldNotCheck } from "../core/verdict.js";
import { reasonOf } from "../core/words.js";
import { ApiError } from "./api.js";
import { Bookkeeper, Overtaken } from "./bookkeeper.js";
import { publishChecks, type Result } from "./checks.js";
import { takeCommands } from "./commands.js";
import { conclude, examine, failingTwin, governing } from "./examine.js";
import { type Order, orderInButton, orderInComment, ordersIn } from "./orders.js";
import type { ButtonPress, Flow, IssueComment, MergeGroup, Outcome, Push } from "./ports.js";
import { judgePush } from "./push.js";
import { preview, reconcileOpen } from "./reconcile.js";
import { successorOf } from "./relatives.js";
import { isFork, type PullRequest, policyOf, Session } from "./session.js";
import { confirm, type Redo } from "./staleness.js";
import { readThread } from "./thread.js";

const nothingYet = (): Outcome => ({ recorded: [], view: {}, annotated: false });

/** Each is a few requests, and only a flood of pushes or commands uses them up. */
const MAX_PASSES = 5;

type Pass = (session: Session, outcome: Outcome, redo: Redo | undefined) => Promise<Redo | undefined>;

/**
 * Runs a pass that fills in an outcome, and again for as long as it finds that it was out of date.
 * If it fails before there is a verdict, that is "could not check".
 */
async function run(flow: Flow, known: Partial<Outcome>, pass: Pass): Promise<Outcome> {
  const session = new Session(flow);
  const earlier: Outcome[] = [];
  let outcome = { ...nothingYet(), ...known };
  let problem: unknown;
  try {
    for (let redo: Redo | undefined; ; session.forgetTips()) {
      redo = await pass(session, outcome, redo).catch((error: unknown) => {
        if (error instanceof Overtaken) return {};
        throw error;
      });
      if (!redo) break;
      earlier.push(outcome);
      outcome = { ...nothingYet(), ...known, headSha: outcome.headSha };
      if (earlier.length === MAX_PASSES)
        throw new Error("The pull request kept changing while it was being checked.");
    }
    if (outcome.verdict?.verdict === "error" || outcome.view.failsIn) problem = session.api.outage;
  } catch (error) {
    problem = error;
    if (!outcome.verdict && !outcome.skipped) await giveUp(session, outcome, reasonOf(error));
  }
  const passes = [...earlier, outcome];
  outcome.recorded = passes.flatMap(({ recorded }) => recorded);
  outcome.before &&= passes.find(({ before }) => before)?.before;
  if (problem === undefined) return outcome;
  const retryAfter = problem instanceof ApiError ? problem.retryAfter : undefined;
  return { ...outcome, failure: { reason: reasonOf(problem), retryAfter } };
}

async function giveUp(session: Session, outcome: Outcome, reason: string): Promise<void> {
  const { headSha, pullRequest } = outcome;
  const failed = { verdict: couldNotCheck(reason), conclusion: "failure", view: {} } as const;
  Object.assign(outcome, failed);
  if (headSha === undefined) return;
  // The config may be what could not be read. The app keeps to the one check that is always its own.
  const runner = session.flow.runner === "app" ? "both" : "action";
  await publishChecks(session, runner, { ...failed, headSha, pullRequest }).catch(() => false);
}

/** Any other command can wait for the pull request to be reopened. A halt must bind the next from its branch. */
const bindsBranch = (closed: PullRequest, trigger?: Order): boolean =>
  trigger?.instruction.name === "halt" && !closed.merged_at;

async function takeHalt(session: Session, pull: PullRequest, halt: Order): Promise<Bookkeeper> {
  const examination = await examine(session, pull);
  const { bookkeeper, verdict } = examination;
  if (verdict.error && session.api.outage) throw session.api.outage;
  if (!verdict.error && governing(session, examination, bookkeeper.breaker))
    await takeCommands(session, examination, ordersIn(await readThread(session, pull.number), halt), halt);
  return bookkeeper;
}

async function reconcileClosed(
  session: Session,
  pull: PullRequest,
  outcome: Outcome,
  trigger?: Order,
): Promise<Redo | undefined> {
  outcome.skipped = "closed";
  if (!session.flow.ledger) {
    // A job that was re-run while its pull request was closed still counts once that is reopened.
    if (!pull.merged_at) Object.assign(outcome, await preview(session, await examine(session, pull)));
    return undefined;
  }
  const bookkeeper = await (trigger && bindsBranch(pull, trigger)
    ? takeHalt(session, pull, trigger)
    : Bookkeeper.open(session, pull));
  outcome.recorded = bookkeeper.recorded;
  if (pull.merged_at && bookkeeper.breaker.sequence > 0) {
    const [id, sequence] = [`merge:${pull.number}`, bookkeeper.breaker.sequence + 1];
    await bookkeeper.record({
      version: 1,
      type: "merge",
      id,
      sequence,
      at: pull.merged_at,
      policy: policyOf(pull),
    });
  }
  await bookkeeper.track();
  // Its failure may be what the check shows for another pull request on the same commit.
  const [twin] = await session.pullRequestsAt(pull.head.sha, isFork(pull));
  return twin && reconcileOpen(session, twin, nothingYet());
}

async function reconcile(flow: Flow, pullRequest: number, trigger?: Order): Promise<Outcome> {
  let successor: number | undefined;
  const own = await run(flow, { pullRequest }, async (session, outcome, redo) => {
    const pull = await session.pullRequest(pullRequest);
    outcome.headSha = pull.head.sha;
    if (pull.state === "open") return reconcileOpen(session, pull, outcome, { trigger, redo });
    const next = await reconcileClosed(session, pull, outcome, trigger);
    if (bindsBranch(pull, trigger)) successor = await successorOf(session, pull);
    return next;
  });
  // No event tells the branch's open pull request of a halt that was given on a closed one.
  return successor === undefined || own.failure ? own : reconcile(flow, successor);
}

/** Works from the pull request as it is now, so a late, repeated or reordered event does no harm. */
export const reconcilePullRequest = (flow: Flow, number: number): Promise<Outcome> => reconcile(flow, number);

/** For a new comment, as its event gave it. */
export async function reconcileComment(flow: Flow, number: number, comment: IssueComment): Promise<Outcome> {
  const order = orderInComment(comment);
  return order ? reconcile(flow, number, order) : { ...nothingYet(), skipped: "no-command" };
}

export async function reconcileButton(flow: Flow, press: ButtonPress): Promise<Outcome> {
  const order = orderInButton(press);
  if (!order || !/^[1-9]\d*$/.test(press.externalId)) return { ...nothingYet(), skipped: "no-command" };
  return reconcile(flow, Number(press.externalId), order);
}

/** The open pull requests whose head is this commit. Unlike the entry points, it rejects on failure. */
export async function pullRequestsAt(flow: Flow, headSha: string): Promise<number[]> {
  const session = new Session(flow);
  const linked = await session.pullRequestsAt(headSha);
  const pulls = linked.length > 0 ? linked : await session.pullRequestsAt(headSha, true);
  return pulls.map(({ number }) => number);
}

export function reconcileMergeGroup(flow: Flow, group: MergeGroup): Promise<Outcome> {
  const head = group.head_sha;
  return run(flow, { headSha: head }, async (session, outcome) => {
    const number = /\/pr-(\d+)-[^/]+$/.exec(group.head_ref)?.[1];
    if (!number) throw new Error("The merge group's branch does not name its pull request.");
    const pull = await session.pullRequest(Number(number));
    const examination = await examine(session, pull, { group });
    const { verdict, conclusion, view } = await preview(session, examination);
    const { breaker, baseBranch } = view;
    const filesUrl = session.filesUrl(head, pull.base.repo);
    const result: Result = {
      headSha: head,
      verdict,
      conclusion,
      view: { filesUrl, revision: head, baseBranch, breaker },
    };
    Object.assign(outcome, result, { pullRequest: pull.number, before: breaker, after: breaker });
    outcome.annotated = await publishChecks(session, examination.settings.runner, result);
    return confirm(outcome, async () => {
      const again = await preview(session, await examine(session, pull, { group }));
      return again.conclusion === conclusion ? undefined : {};
    });
  });
}

export function reconcilePush(flow: Flow, push: Push): Promise<Outcome> {
  // For an annotated tag, `after` is the tag's own id.
  const headSha = push.head_commit?.id ?? push.after;
  return run(flow, { headSha }, async (session, outcome) => {
    const { verdict, settings } = await judgePush(session, push, headSha);
    const own = conclude(verdict);
    const failsIn = own === "failure" ? undefined : await failingTwin(session, headSha);
    const view = { filesUrl: session.filesUrl(headSha, push.repository), revision: headSha, failsIn };
    const result: Result = { headSha, verdict, conclusion: failsIn ? "failure" : own, view };
    Object.assign(outcome, result);
    outcome.annotated = await publishChecks(session, settings.runner, result);
    if (own === "failure") return undefined;
    return confirm(outcome, async () => ((await failingTwin(session, headSha)) === failsIn ? undefined : {}));
  });
}
