import { context } from "@actions/github";
import { orderInComment } from "../github/commands.js";
import {
  reconcileComment,
  reconcileMergeGroup,
  reconcilePullRequest,
  reconcilePush,
} from "../github/flow.js";
import type { IssueComment, MergeGroup, Outcome, Push } from "../github/ports.js";
import { quote } from "../support/words.js";
import { rerunGate } from "./rerun.js";
import { createFlow } from "./setup.js";

interface Handled {
  outcome: Outcome;
  /** Whether this job's result is a check on the commit. A command's job is not. */
  gates: boolean;
}

const IGNORED: Handled = { outcome: { recorded: [], view: {}, annotated: false }, gates: false };

async function handleComment(): Promise<Handled> {
  const { action, issue } = context.payload;
  const comment = context.payload.comment as IssueComment;
  if (action !== "created" || !issue?.pull_request || !orderInComment(comment)) return IGNORED;
  const flow = await createFlow();
  const outcome = await reconcileComment(flow, issue.number, comment);
  if (outcome.after && outcome.verdict?.verdict !== "error") await rerunGate(flow, outcome);
  return { outcome, gates: false };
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
    if (payload.deleted) return IGNORED;
    return { outcome: await reconcilePush(await createFlow(), payload as unknown as Push), gates: true };
  }
  if (payload.pull_request) {
    return {
      outcome: await reconcilePullRequest(await createFlow(), payload.pull_request.number),
      gates: true,
    };
  }
  throw new Error(
    `The event ${quote(eventName ?? "")} has no changes to check. Run on \`pull_request\`, \`merge_group\`, \`push\` or \`issue_comment\`.`,
  );
}
