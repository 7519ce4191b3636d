import { hasWaitingCommand } from "../commands.js";
import { reconcileComment, reconcilePullRequest } from "../flow.js";
import { orderInComment } from "../orders.js";
import type { Flow, IssueComment, Outcome } from "../ports.js";
import { Session } from "../session.js";
import { rerunGate } from "./rerun.js";

/** A job with no command of its own may have taken the place of one that was waiting with one. */
async function standIn(flow: Flow, number: number): Promise<Outcome> {
  const session = new Session(flow);
  const pull = await session.pullRequest(number);
  const isOpen = pull.state === "open";
  if (isOpen && (await hasWaitingCommand(session, pull))) return reconcilePullRequest(flow, number);
  const skipped = isOpen ? "no-command" : "closed";
  return { recorded: [], view: {}, annotated: false, headSha: pull.head.sha, skipped };
}

/** Takes a comment's command, if it has one, and brings the pull request's own job up to date. */
export async function answerComment(flow: Flow, number: number, comment: IssueComment): Promise<Outcome> {
  const order = orderInComment(comment);
  const outcome = await (order ? reconcileComment(flow, number, comment) : standIn(flow, number));
  await rerunGate(flow, outcome, order?.id);
  return outcome;
}

/** For the job of a pull request's event, which was about the commit `eventHead`. */
export async function answerPullRequest(flow: Flow, number: number, eventHead?: string): Promise<Outcome> {
  const outcome = await reconcilePullRequest(flow, number);
  // An old commit's job that is re-run takes the place of the new commit's, if that was waiting.
  if (eventHead && eventHead !== outcome.headSha && !outcome.skipped) await rerunGate(flow, outcome);
  return outcome;
}
