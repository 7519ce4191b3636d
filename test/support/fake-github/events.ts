import type { Comment } from "./comment.js";
import {
  apiUrl,
  checkRunJson,
  commentJson,
  issueJson,
  labelJson,
  pullJson,
  repoJson,
  userJson,
} from "./json.js";
import type { Pull } from "./pull.js";
import type { Repo } from "./repo.js";
import type { CheckRun } from "./routes/checks.js";
import { timestamp } from "./world.js";

export type WebhookEvent = { name: string; payload: Record<string, unknown>; repo?: Repo };
/** `sha` and `ref` are what a workflow sees as `GITHUB_SHA` and `GITHUB_REF`. */
export type RepoEvent = WebhookEvent & {
  repo: Repo;
  sender: string;
  sha: string;
  ref: string;
  pull?: Pull;
  headSha?: string;
};

function repoEvent(
  repo: Repo,
  name: string,
  sender: string,
  fields: object,
  branch = repo.defaultBranch,
): RepoEvent {
  const payload = {
    ...fields,
    repository: repoJson(repo),
    sender: userJson(repo.world, repo.world.user(sender)),
  };
  return { name, payload, repo, sender, sha: repo.sha(branch), ref: `refs/heads/${branch}` };
}

export function pullEvent(pull: Pull, action: string, sender: string): RepoEvent {
  const { repo, number, headSha, previous } = pull;
  const label = { label: labelJson(repo, pull.labels.at(-1) ?? "label") };
  const extras: Record<string, object> = {
    synchronize: { before: previous.headSha, after: headSha },
    edited: {
      changes: previous.base
        ? { base: { ref: { from: previous.base.ref }, sha: { from: previous.base.sha } } }
        : {},
    },
    labeled: label,
    unlabeled: label,
  };
  const pull_request = pullJson(pull);
  const event = repoEvent(repo, "pull_request", sender, { action, number, pull_request, ...extras[action] });
  return {
    ...event,
    pull,
    headSha,
    sha: pull_request.merge_commit_sha ?? headSha,
    ref: `refs/pull/${number}/merge`,
  };
}

export function commentEvent(comment: Comment, action: string, sender: string) {
  const { pull } = comment;
  const issue = issueJson(pull);
  const pull_request = { url: `${apiUrl(pull.repo)}/pulls/${pull.number}`, html_url: issue.html_url };
  return repoEvent(pull.repo, "issue_comment", sender, {
    action,
    issue: { ...issue, comments: pull.comments.length, pull_request },
    comment: commentJson(comment),
    ...(action === "edited" && { changes: { body: { from: comment.previousBody } } }),
  });
}

function pushedCommitJson(repo: Repo, sha: string) {
  const { tree, message, author, time } = repo.objects.commit(sha);
  const person = { name: author, email: `${author}@example.com` };
  return {
    id: sha,
    tree_id: tree,
    message,
    timestamp: timestamp(time * 1000),
    author: person,
    committer: person,
  };
}

export function mergeGroupEvent({ repo, base, user }: Pull, branch: string, baseSha: string) {
  const merge_group = {
    head_sha: repo.sha(branch),
    head_ref: `refs/heads/${branch}`,
    base_sha: baseSha,
    base_ref: `refs/heads/${base}`,
    head_commit: pushedCommitJson(repo, repo.sha(branch)),
  };
  return repoEvent(repo, "merge_group", user.login, { action: "checks_requested", merge_group }, branch);
}

export function pushEvent(repo: Repo, branch: string, before: string | undefined, sender: string) {
  const after = repo.sha(branch);
  const fields = {
    ref: `refs/heads/${branch}`,
    before: before ?? "0".repeat(40),
    after,
    created: !before,
    deleted: false,
    forced: before !== undefined && !repo.objects.history(after).has(before),
    base_ref: null,
    commits: repo.objects.range(before ?? repo.sha(), after).map(({ sha }) => pushedCommitJson(repo, sha)),
    head_commit: pushedCommitJson(repo, after),
    pusher: { name: sender },
  };
  return repoEvent(repo, "push", sender, fields, branch);
}

/** A click on one of a check run's buttons. */
export function buttonEvent(run: CheckRun, identifier: string, sender: string) {
  if (run.status !== "completed" || !run.actions.some((action) => action.identifier === identifier)) {
    throw new Error(`The check ${run.name} shows no button "${identifier}"`);
  }
  const fields = {
    action: "requested_action",
    check_run: checkRunJson(run),
    requested_action: { identifier },
  };
  return repoEvent(run.repo, "check_run", sender, fields);
}

/** A click on "Re-run" for one check run, or for its whole suite. */
export function rerequestEvent(run: CheckRun, name: "check_run" | "check_suite", sender: string) {
  const check_run = checkRunJson(run);
  const { head_sha, app, pull_requests, conclusion } = check_run;
  const head_branch = pull_requests[0]?.head.ref ?? null;
  const check_suite = {
    id: run.suiteId,
    status: "queued",
    conclusion,
    head_sha,
    head_branch,
    app,
    pull_requests,
  };
  const subject = name === "check_run" ? { check_run: { ...check_run, check_suite } } : { check_suite };
  return repoEvent(run.repo, name, sender, { action: "rerequested", ...subject });
}
