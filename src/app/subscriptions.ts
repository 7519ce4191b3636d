import type { Context, Probot } from "probot";
import { valueAt } from "../core/objects.js";
import { parseCommand } from "../engine/breaker/commands.js";
import { isBot } from "../github/session.js";
import { checkDelivery } from "./queue/tasks.js";

/** Resolves once the task is stored. It has not been validated yet. */
type Accept = (delivery: string, task: Record<string, unknown>) => Promise<void>;

/** The webhooks that can lead to work. GitHub sends many more, such as `check_run.created`. */
const SUBSCRIPTIONS = [
  "pull_request.opened",
  "pull_request.synchronize",
  "pull_request.reopened",
  "pull_request.ready_for_review",
  "pull_request.edited",
  // Even for the app's own labels: a replica that stalled may have set one wrongly, and died before it could look again.
  "pull_request.labeled",
  "pull_request.unlabeled",
  "pull_request.closed",
  "issue_comment.created",
  "issue_comment.edited",
  "issue_comment.deleted",
  "check_run.completed",
  "check_run.requested_action",
  "check_run.rerequested",
  "check_suite.rerequested",
  "merge_group.checks_requested",
  "installation.deleted",
  "installation_repositories.removed",
] as const;

export const isSubscribed = (event: string, action: unknown): boolean =>
  typeof action === "string" && SUBSCRIPTIONS.some((each) => each === `${event}.${action}`);

type Draft = (Record<string, unknown> & { delivery?: string }) | undefined;
type Payload<Name extends Context["name"]> = Context<Name>["payload"];

function fromPullRequest(payload: Payload<"pull_request">): Draft {
  if (payload.action === "edited" && payload.changes && !payload.changes.base && !payload.changes.body)
    return undefined;
  const before =
    payload.action === "synchronize" && payload.before !== payload.after ? payload.before : undefined;
  return { type: "pull", number: payload.pull_request.number, before };
}

function fromComment({ action, issue, comment, sender }: Payload<"issue_comment">): Draft {
  const { number } = issue;
  if (!issue.pull_request) return undefined;
  const isBots = comment.user && isBot(comment.user);
  if (action === "created")
    return !isBots && parseCommand(comment.body) ? { type: "comment", number, comment } : undefined;
  // A bot's comment is gone, or someone else changed it. If that was ours, it is put right.
  return isBots && (action === "deleted" || sender?.login !== comment.user?.login)
    ? { type: "pull", number }
    : undefined;
}

function fromCheckRun(payload: Payload<"check_run">, id: string): Draft {
  const { external_id, head_sha: headSha, pull_requests: linked } = payload.check_run;
  if (payload.action === "completed") {
    if (!/^[1-9]\d*$/.test(external_id)) return undefined;
    return { type: "pull", number: Number(external_id), delivery: checkDelivery(payload.check_run.id) };
  }
  // The event lists no pull request for a fork, so the check carries the number itself.
  const externalId = external_id || (linked?.length === 1 ? String(linked[0]?.number) : "");
  const number = /^[1-9]\d*$/.test(externalId) ? Number(externalId) : undefined;
  if (!number) return { type: "commit", sha: headSha };
  if (payload.action !== "requested_action") return { type: "pull", number };
  const identifier = payload.requested_action?.identifier;
  return { type: "button", number, press: { id, externalId, headSha, identifier, sender: payload.sender } };
}

/** Handlers only store, so a webhook is answered at once and nothing fails unseen after the answer. */
export function subscribe(app: Probot, appId: number, accept: Accept): void {
  function on<Name extends Context["name"]>(
    event: Name,
    draftOf: (payload: Payload<Name>, id: string) => Draft,
  ) {
    const names = SUBSCRIPTIONS.filter((each) => each.startsWith(`${event}.`));
    app.on(names, async ({ id, payload }) => {
      const field = (...path: string[]) => valueAt(payload, path);
      const [owner, name] =
        (payload as Partial<Payload<"pull_request">>).repository?.full_name?.split("/") ?? [];
      const repository = {
        id: field("repository", "id"),
        owner: field("repository", "owner", "login") ?? owner,
        name: field("repository", "name") ?? name,
      };
      try {
        const draft = draftOf(payload as Payload<Name>, id);
        if (draft)
          await accept(draft.delivery ?? id, {
            ...draft,
            installation: field("installation", "id"),
            repository,
          });
      } catch (error) {
        // Probot attaches the whole event to the error that it logs, and payloads hold people's text.
        throw Object.defineProperty(error, "event", { writable: true, enumerable: false });
      }
    });
  }

  const isOurs = (check: { app?: { id?: number | null } | null }) => (check.app?.id ?? appId) === appId;
  on("pull_request", fromPullRequest);
  on("issue_comment", fromComment);
  on("check_run", (payload, id) => (isOurs(payload.check_run) ? fromCheckRun(payload, id) : undefined));
  on("check_suite", ({ check_suite }) =>
    isOurs(check_suite) ? { type: "commit", sha: check_suite.head_sha } : undefined,
  );
  on("merge_group", ({ merge_group }) => ({ type: "merge-group", group: merge_group }));
  on("installation", () => ({ type: "uninstall" }));
  on("installation_repositories", ({ repositories_removed }) => ({
    type: "removal",
    repositoryIds: repositories_removed.map(({ id }) => id),
  }));
}
