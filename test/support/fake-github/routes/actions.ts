import { requireRole } from "../access.js";
import { apiUrl, fill, ids, links, pullsAtJson, repoJson, webUrl } from "../json.js";
import { found, paginate, type RepoContext, refuse, repoRoute } from "../route.js";
import type { WorkflowRun } from "../workflow-run.js";
import { timestamp } from "../world.js";

function runJson(run: WorkflowRun) {
  const { repo, pull, name, ref, sha, headSha = sha } = run.event;
  const url = `${apiUrl(repo)}/actions/runs/${run.id}`;
  return {
    ...ids(run.id),
    ...links(url, "artifacts cancel check_suite jobs logs rerun workflow"),
    ...fill("created_at updated_at", timestamp(run.created)),
    url,
    html_url: `${webUrl(repo)}/actions/runs/${run.id}`,
    name: run.workflow,
    display_title: pull?.title ?? run.workflow,
    path: run.path,
    workflow_id: repo.runs.findIndex((other) => other.path === run.path) + 1,
    run_number: repo.runs.indexOf(run) + 1,
    run_attempt: run.attempt,
    event: name,
    status: run.status,
    conclusion: run.conclusion,
    head_sha: headSha,
    head_branch: pull?.head ?? ref.replace("refs/heads/", ""),
    head_commit: null,
    repository: repoJson(repo),
    head_repository: repoJson(pull?.headRepo ?? repo),
    pull_requests: pullsAtJson(repo, headSha),
  };
}

const runOf = ({ repo, param }: RepoContext) =>
  found(repo.runs.find(({ id }) => String(id) === param("run_id")));

function list(context: RepoContext) {
  const { head_sha, event, branch, status } = context.query;
  const workflow = context.param("workflow_id");
  const runs = context.repo.runs
    .map(runJson)
    .filter((run) => (head_sha ?? run.head_sha) === run.head_sha && (event ?? run.event) === run.event)
    .filter((run) => (branch ?? run.head_branch) === run.head_branch)
    .filter((run) => !status || status === run.status || status === run.conclusion)
    .filter((run) => !workflow || workflow === String(run.workflow_id) || run.path.endsWith(`/${workflow}`));
  return { total_count: runs.length, workflow_runs: paginate(context, runs.reverse()) };
}

function rerun(context: RepoContext) {
  requireRole(context.token, context.repo, "write");
  const run = runOf(context);
  if (run.status !== "completed") refuse(403, "This workflow is already running");
  run.status = "queued";
  run.conclusion = null;
  run.attempt++;
  context.repo.reruns.push(run);
  return {};
}

function rerunFailed(context: RepoContext) {
  return runOf(context).conclusion === "success"
    ? refuse(403, "This workflow run cannot be retried")
    : rerun(context);
}

export const actionRoutes = [
  repoRoute("GET /actions/runs", ["actions:read"], list),
  repoRoute("GET /actions/workflows/{workflow_id}/runs", ["actions:read"], list),
  repoRoute("GET /actions/runs/{run_id}", ["actions:read"], (context) => runJson(runOf(context))),
  repoRoute("POST /actions/runs/{run_id}/rerun", ["actions:write"], rerun, 201),
  repoRoute("POST /actions/runs/{run_id}/rerun-failed-jobs", ["actions:write"], rerunFailed, 201),
];
