import { setTimeout } from "node:timers/promises";
import { context } from "@actions/github";
import { couldNotCheck } from "../../core/verdict.js";
import { quote } from "../../core/words.js";
import { reconcileMergeGroup, reconcilePush } from "../flow.js";
import type { IssueComment, MergeGroup, Outcome, Push } from "../ports.js";
import { answerComment, answerPullRequest } from "./jobs.js";
import { createFlow } from "./setup.js";

interface Handled {
  outcome: Outcome;
  /** Whether this job's result is a check on the commit. A command's job is not. */
  gates: boolean;
}

const LAG_PAUSES_MS = [500, 1500, 4000];

const IGNORED: Handled = { outcome: { recorded: [], view: {}, annotated: false }, gates: false };

export const failed = (reason: string): Handled => ({
  outcome: { ...IGNORED.outcome, verdict: couldNotCheck(reason), conclusion: "failure" },
  gates: true,
});

/** Just after a push the API can still give the old head, whose pass must not become the new commit's. */
async function handlePullRequest(number: number): Promise<Handled> {
  const { before, after, pull_request } = context.payload;
  const flow = await createFlow();
  const isBehind = ({ headSha }: Outcome) => headSha !== undefined && headSha === before && before !== after;
  let outcome = await answerPullRequest(flow, number, pull_request?.head?.sha);
  for (const pause of LAG_PAUSES_MS) {
    if (!isBehind(outcome)) break;
    await setTimeout(pause);
    outcome = await answerPullRequest(flow, number, pull_request?.head?.sha);
  }
  return isBehind(outcome) && outcome.conclusion !== "failure"
    ? failed("GitHub does not show this push as the pull request's head. If it is, re-run this job.")
    : { outcome, gates: true };
}

async function handleComment(): Promise<Handled> {
  const { action, issue } = context.payload;
  const comment = context.payload.comment as IssueComment;
  // The example workflows start a job for any comment that holds this text.
  if (action !== "created" || !issue?.pull_request || !/\/handoff-gate/i.test(comment.body ?? ""))
    return IGNORED;
  return { outcome: await answerComment(await createFlow(), issue.number, comment), gates: false };
}

export async function handleEvent(): Promise<Handled> {
  const { eventName, payload } = context;
  if (eventName === "issue_comment") return handleComment();
  if (eventName === "merge_group") {
    return {
      outcome: await reconcileMergeGroup(await createFlow(), payload.merge_group as MergeGroup),
      gates: true,
    };
  }
  if (eventName === "push") {
    if (/^0+$/.test(payload.after) || payload.deleted) return IGNORED;
    return { outcome: await reconcilePush(await createFlow(), payload as unknown as Push), gates: true };
  }
  if (payload.pull_request) return handlePullRequest(payload.pull_request.number ?? payload.number);
  throw new Error(
    `The event ${quote(eventName ?? "")} has no changes to check. Run on \`pull_request\`, \`merge_group\`, \`push\` or \`issue_comment\`.`,
  );
}
