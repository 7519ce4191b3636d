import { withWaivers } from "../breaker/amend.js";
import { couldNotCheck } from "../gate/verdict.js";
import { memorySnapshot } from "../snapshot/memory.js";
import type { Change } from "../snapshot/snapshot.js";
import { reasonOf } from "../support/words.js";
import { ApiError, unless } from "./api.js";
import { publishChecks, type Result } from "./checks.js";
import { type Order, orderInButton, orderInComment } from "./commands.js";
import { compare } from "./comparison.js";
import { conclude, contextOf, failingTwin, governing, judgeCommits } from "./examine.js";
import { Journal } from "./journal.js";
import type { ButtonPress, Flow, IssueComment, MergeGroup, Outcome, Push } from "./ports.js";
import { preview, reconcileOpen } from "./reconcile.js";
import { isFork, type PullRequest, policyOf, Session } from "./session.js";

const nothingYet = (): Outcome => ({ recorded: [], view: {}, annotated: false });

/** Runs a task that fills in an outcome. If it fails before there is a verdict, that is "could not check". */
async function run(
  flow: Flow,
  known: Partial<Outcome>,
  task: (session: Session, outcome: Outcome) => Promise<void>,
): Promise<Outcome> {
  const session = new Session(flow);
  const outcome = { ...nothingYet(), ...known };
  let problem: unknown;
  try {
    await task(session, outcome);
    if (outcome.verdict?.verdict === "error" || outcome.view.failsIn) problem = session.api.outage;
  } catch (error) {
    problem = error;
    if (!outcome.verdict && !outcome.skipped) await giveUp(session, outcome, reasonOf(error));
  }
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

async function reconcileClosed(session: Session, pull: PullRequest, outcome: Outcome): Promise<void> {
  outcome.skipped = "closed";
  if (!session.flow.ledger) {
    // A job that was re-run while its pull request was closed still counts once that is reopened.
    if (!pull.merged_at) Object.assign(outcome, await preview(session, pull));
    return;
  }
  const journal = await Journal.open(session, pull);
  if (pull.merged_at && journal.breaker.sequence > 0) {
    const [id, sequence] = [`merge:${pull.number}`, journal.breaker.sequence + 1];
    await journal.record({
      version: 1,
      type: "merge",
      id,
      sequence,
      at: pull.merged_at,
      policy: policyOf(pull),
    });
    outcome.recorded = journal.recorded;
  }
  // Its failure may be what the check shows for another pull request on the same commit.
  const [twin] = (await session.pullRequestsAt(pull.head.sha, isFork(pull)).catch(unless(404, 422))) ?? [];
  if (twin) await reconcileOpen(session, twin, nothingYet());
}

function reconcile(flow: Flow, pullRequest: number, trigger?: Order): Promise<Outcome> {
  return run(flow, { pullRequest }, async (session, outcome) => {
    const pull = await session.pullRequest(pullRequest);
    outcome.headSha = pull.head.sha;
    if (pull.state === "open") await reconcileOpen(session, pull, outcome, trigger);
    else await reconcileClosed(session, pull, outcome);
  });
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
    const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1];
    if (!number) throw new Error("The merge group's branch does not name its pull request.");
    const pull = await session.pullRequest(Number(number));
    const [journal, policy, comparison] = await Promise.all([
      Journal.open(session, pull),
      session.tipOf(group.base_ref.replace(/^refs\/heads\//, "")),
      compare(session, group.base_sha, head, pull.number),
    ]);
    const judgement = await judgeCommits(
      session,
      { ...comparison, head, policy },
      {
        ...contextOf(pull, journal.breaker),
        pullRequestHead: session.objects.snapshot(pull.head.sha),
      },
    );
    const breaker = governing(session, judgement, journal.breaker);
    const verdict = breaker ? withWaivers(judgement.verdict, breaker, true) : judgement.verdict;
    const view = {
      filesUrl: `${pull.base.repo.html_url}/blob/${head}`,
      revision: head,
      baseBranch: pull.base.ref,
      breaker,
    };
    const result: Result = { headSha: head, verdict, conclusion: conclude(verdict, breaker), view };
    Object.assign(outcome, result, { pullRequest: pull.number, before: breaker, after: breaker });
    outcome.annotated = await publishChecks(session, judgement.settings.runner, result);
  });
}

async function judgePush(session: Session, { ref, before, after: head, repository }: Push) {
  const { objects } = session;
  const isNewRef = /^0+$/.test(before);
  const isDefault = ref === `refs/heads/${repository.default_branch}`;
  if (isDefault && isNewRef) {
    const changes = (await objects.files(head)).map(({ path }): Change => ({ path, status: "added" }));
    return judgeCommits(
      session,
      { head, policy: head, mergeBase: head, changes },
      { mergeBase: memorySnapshot({}) },
    );
  }
  // On any other branch the earlier commit is the pusher's own work, and so is its config.
  const policy = isDefault ? before : await session.tipOf(repository.default_branch);
  const pushed = isNewRef ? undefined : await compare(session, before, head).catch(unless(404));
  return judgeCommits(session, { ...(pushed ?? (await compare(session, policy, head))), head, policy });
}

export function reconcilePush(flow: Flow, push: Push): Promise<Outcome> {
  const headSha = push.after;
  return run(flow, { headSha }, async (session, outcome) => {
    const { verdict, settings } = await judgePush(session, push);
    const own = conclude(verdict);
    // A workflow for pushes alone may have no permission to read pull requests.
    const failsIn = own === "failure" ? undefined : await failingTwin(session, headSha).catch(unless(403));
    const view = { filesUrl: `${push.repository.html_url}/blob/${headSha}`, revision: headSha, failsIn };
    const result: Result = { headSha, verdict, conclusion: failsIn ? "failure" : own, view };
    Object.assign(outcome, result);
    outcome.annotated = await publishChecks(session, settings.runner, result);
  });
}
