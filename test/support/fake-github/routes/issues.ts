import { z } from "zod";
import { requireRole } from "../access.js";
import { Comment } from "../comment.js";
import { commentJson, labelJson } from "../json.js";
import { found, type Need, paginate, parseBody, type RepoContext, refuse, repoRoute } from "../route.js";
import { pullOf } from "./pulls.js";

const READ: Need[] = ["issues:read", "pull_requests:read"];
const WRITE: Need[] = ["issues:write", "pull_requests:write"];

const commentBody = z.strictObject({ body: z.string().max(65_536).regex(/\S/, "cannot be blank") });
const labelsBody = z.strictObject({ labels: z.array(z.string().min(1).max(50)).min(1) });

function commentOf({ repo, param }: RepoContext) {
  return found(
    repo.pulls.flatMap((pull) => pull.comments).find(({ id }) => String(id) === param("comment_id")),
  );
}

function editableComment(context: RepoContext) {
  const comment = commentOf(context);
  if (comment.user !== context.token.user) requireRole(context.token, context.repo, "write");
  return comment;
}

function listComments(context: RepoContext) {
  const since = context.query.since ? Date.parse(context.query.since) : 0;
  const comments = pullOf(context).comments.filter(({ updated }) => updated >= since);
  return paginate(context, comments).map(commentJson);
}

function createComment(context: RepoContext) {
  const { user, app } = context.token;
  return commentJson(new Comment(pullOf(context), user, parseBody(commentBody, context.body).body, app));
}

const labelsJson = (context: RepoContext) =>
  pullOf(context).labels.map((name) => labelJson(context.repo, name));
const labelIndex = (labels: string[], name: string) =>
  labels.findIndex((label) => label.toLowerCase() === name.toLowerCase());

function addLabels(context: RepoContext) {
  requireRole(context.token, context.repo, "triage");
  const { labels } = pullOf(context);
  for (const name of parseBody(labelsBody, context.body).labels)
    if (labelIndex(labels, name) < 0) labels.push(name);
  return labelsJson(context);
}

function removeLabel(context: RepoContext) {
  requireRole(context.token, context.repo, "triage");
  const { labels } = pullOf(context);
  const index = labelIndex(labels, context.param("name"));
  if (index < 0) refuse(404, "Label does not exist");
  labels.splice(index, 1);
  return labelsJson(context);
}

export const issueRoutes = [
  repoRoute("GET /issues/{issue_number}/comments", READ, listComments),
  repoRoute("POST /issues/{issue_number}/comments", WRITE, createComment, 201),
  repoRoute("GET /issues/comments/{comment_id}", READ, (context) => commentJson(commentOf(context))),
  repoRoute("PATCH /issues/comments/{comment_id}", WRITE, (context) =>
    commentJson(editableComment(context).edit(parseBody(commentBody, context.body).body)),
  ),
  repoRoute(
    "DELETE /issues/comments/{comment_id}",
    WRITE,
    (context) => void editableComment(context).delete(),
    204,
  ),
  repoRoute("GET /issues/{issue_number}/labels", READ, (context) => paginate(context, labelsJson(context))),
  repoRoute("POST /issues/{issue_number}/labels", WRITE, addLabels),
  repoRoute("DELETE /issues/{issue_number}/labels/{name}", WRITE, removeLabel),
];
