import { z } from "zod";
import { requireRole } from "../access.js";
import { apiUrl, checkRunJson, fill, ids, userJson, webUrl } from "../json.js";
import type { Repo } from "../repo.js";
import { found, paginate, parseBody, type RepoContext, refuse, repoRoute } from "../route.js";
import { type AppIdentity, timestamp, type User } from "../world.js";
import { commitAt } from "./git.js";

const STATUSES_PER_CONTEXT = 1000;

const bytes = (limit: number) =>
  z.string().refine((text) => Buffer.byteLength(text) <= limit, `is over ${limit} bytes`);
const position = z.int().min(1);

const annotation = z
  .strictObject({
    path: z.string().min(1),
    start_line: position,
    end_line: position,
    start_column: position.optional(),
    end_column: position.optional(),
    annotation_level: z.enum(["notice", "warning", "failure"]),
    message: bytes(65_536).min(1),
    title: z.string().max(255).optional(),
    raw_details: bytes(65_536).optional(),
  })
  .refine(
    (it) => it.start_line <= it.end_line && (it.start_column ?? 1) <= (it.end_column ?? Infinity),
    "ends before it starts",
  )
  .refine(
    (it) => it.start_line === it.end_line || !(it.start_column ?? it.end_column),
    "has columns on several lines",
  );
const button = z.strictObject({
  label: z.string().max(20),
  description: z.string().max(40),
  identifier: z.string().max(20),
});
const checkUpdate = z
  .strictObject({
    name: z.string().min(1),
    details_url: z.url(),
    external_id: z.string(),
    status: z.enum(["queued", "in_progress", "completed"]),
    conclusion: z.enum([
      "action_required",
      "cancelled",
      "failure",
      "neutral",
      "success",
      "skipped",
      "timed_out",
    ]),
    started_at: z.iso.datetime({ offset: true }),
    completed_at: z.iso.datetime({ offset: true }),
    actions: z.array(button).max(3),
    output: z.strictObject({
      title: z.string(),
      summary: bytes(65_535),
      text: bytes(65_535).optional(),
      annotations: z.array(annotation).max(50).optional(),
    }),
  })
  .partial();
const checkCreation = checkUpdate.extend({ name: z.string().min(1), head_sha: z.string().length(40) });
const statusBody = z.strictObject({
  state: z.enum(["error", "failure", "pending", "success"]),
  context: z.string().default("default"),
  description: z.string().max(140).nullable().default(null),
  target_url: z.url().nullable().default(null),
});

export type Status = z.infer<typeof statusBody> & { id: number; sha: string; creator: User; created: number };
export type CheckRun = Record<"conclusion" | "details_url" | "completed_at", string | null> & {
  id: number;
  repo: Repo;
  app: AppIdentity;
  suiteId: number;
  name: string;
  head_sha: string;
  external_id: string;
  status: string;
  started_at: string;
  output: Record<"title" | "summary" | "text", string | null>;
  annotations: z.infer<typeof annotation>[];
  actions: z.infer<typeof button>[];
  updates: number;
};

function applyUpdate(run: CheckRun, { output, ...fields }: z.infer<typeof checkUpdate>) {
  if (!fields.conclusion && (fields.status === "completed" || fields.completed_at)) {
    refuse(422, "Validation Failed: a completed check run needs a conclusion");
  }
  Object.assign(run, fields);
  if (fields.conclusion) {
    run.status = "completed";
    run.completed_at = fields.completed_at ?? timestamp(run.repo.world.now());
  } else if (fields.status) run.conclusion = run.completed_at = null;
  const { annotations = [], ...texts } = output ?? {};
  Object.assign(run.output, texts);
  run.annotations.push(...annotations);
}

const appOf = ({ token }: RepoContext) => token.app ?? refuse(403, "You must authenticate via a GitHub App.");
const checkOf = ({ repo, param }: RepoContext) =>
  found(repo.checkRuns.find(({ id }) => String(id) === param("check_run_id")));

function createCheck(context: RepoContext) {
  const { repo, world } = context;
  const app = appOf(context);
  const { head_sha, ...fields } = parseBody(checkCreation, context.body);
  const sibling = repo.checkRuns.find((other) => other.head_sha === head_sha && other.app.id === app.id);
  const run: CheckRun = {
    id: world.nextId(),
    repo,
    app,
    suiteId: sibling?.suiteId ?? world.nextId(),
    name: fields.name,
    head_sha: commitAt(repo, head_sha),
    external_id: "",
    status: "queued",
    conclusion: null,
    details_url: null,
    started_at: timestamp(world.now()),
    completed_at: null,
    output: { title: null, summary: null, text: null },
    annotations: [],
    actions: [],
    updates: 0,
  };
  applyUpdate(run, fields);
  repo.checkRuns.push(run);
  return checkRunJson(run);
}

function updateCheck(context: RepoContext) {
  const run = checkOf(context);
  if (appOf(context).id !== run.app.id)
    refuse(403, `Invalid app_id: this check run belongs to app ${run.app.id}`);
  applyUpdate(run, parseBody(checkUpdate, context.body));
  run.updates++;
  return checkRunJson(run);
}

function listChecks(context: RepoContext) {
  const { check_name, status, app_id, filter } = context.query;
  const sha = commitAt(context.repo, context.param("ref"));
  const all = context.repo.checkRuns.filter((run) => run.head_sha === sha).reverse();
  const runs = all
    .filter(
      (run) =>
        filter === "all" ||
        run === all.find((other) => other.name === run.name && other.suiteId === run.suiteId),
    )
    .filter((run) => (check_name ?? run.name) === run.name && (status ?? run.status) === run.status)
    .filter((run) => !app_id || Number(app_id) === run.app.id);
  return { total_count: runs.length, check_runs: paginate(context, runs).map(checkRunJson) };
}

function listAnnotations(context: RepoContext) {
  const absent = {
    ...fill("start_column end_column title raw_details", null),
    blob_href: `${webUrl(context.repo)}/blob`,
  };
  return paginate(context, checkOf(context).annotations).map((stored) => ({ ...absent, ...stored }));
}

function statusJson(repo: Repo, { id, sha, creator, created, ...fields }: Status) {
  const times = fill("created_at updated_at", timestamp(created));
  const url = `${apiUrl(repo)}/statuses/${sha}`;
  return { ...ids(id), ...fields, ...times, url, avatar_url: null, creator: userJson(repo.world, creator) };
}

function createStatus({ repo, world, token, param, body }: RepoContext) {
  requireRole(token, repo, "write");
  const fields = parseBody(statusBody, body);
  const sha = commitAt(repo, param("sha"));
  const earlier = repo.statuses.filter(
    (it) => it.sha === sha && it.context.toLowerCase() === fields.context.toLowerCase(),
  );
  if (earlier.length >= STATUSES_PER_CONTEXT)
    refuse(422, "This SHA and context has reached the maximum number of statuses.");
  const status = { ...fields, id: world.nextId(), sha, creator: token.user, created: world.now() };
  repo.statuses.push(status);
  return statusJson(repo, status);
}

function listStatuses(context: RepoContext) {
  const { repo, param } = context;
  const sha = found(repo.resolve(param("ref")));
  const statuses = repo.statuses.filter((status) => status.sha === sha).reverse();
  return paginate(context, statuses).map((status) => statusJson(repo, status));
}

export const checkRoutes = [
  repoRoute("POST /check-runs", ["checks:write"], createCheck, 201),
  repoRoute("PATCH /check-runs/{check_run_id}", ["checks:write"], updateCheck),
  repoRoute("GET /check-runs/{check_run_id}", ["checks:read"], (context) => checkRunJson(checkOf(context))),
  repoRoute("GET /check-runs/{check_run_id}/annotations", ["checks:read"], listAnnotations),
  repoRoute("GET /commits/{ref}/check-runs", ["checks:read"], listChecks),
  repoRoute("POST /statuses/{sha}", ["statuses:write"], createStatus, 201),
  repoRoute("GET /commits/{ref}/statuses", ["statuses:read"], listStatuses),
];
