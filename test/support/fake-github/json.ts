import type { Comment } from "./comment.js";
import type { Commit } from "./objects.js";
import type { Pull } from "./pull.js";
import type { Repo } from "./repo.js";
import type { CheckRun } from "./routes/checks.js";
import { type AppIdentity, timestamp, type User, type World } from "./world.js";

export const LONG_AGO = { created_at: "2026-01-01T00:00:00Z", updated_at: "2026-01-01T00:00:00Z" };

export const fill = <Value>(names: string, value: Value) =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));
/** The `*_url` fields that the schemas require and no client of ours follows. */
export const links = (base: string, names: string) =>
  Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));
export const ids = (id: number) => ({ id, node_id: `node-${id}` });
export const apiUrl = (repo: Repo) => `${repo.world.url}/repos/${repo.fullName}`;
export const webUrl = (repo: Repo) => `${repo.world.webUrl}/${repo.fullName}`;

export function userJson(world: World, { id, login, type }: User) {
  const url = `${world.url}/users/${encodeURIComponent(login)}`;
  return {
    ...ids(id),
    ...links(
      url,
      "avatar events followers following gists organizations received_events repos starred subscriptions",
    ),
    login,
    type,
    url,
    html_url: `${world.webUrl}/${encodeURIComponent(login)}`,
    gravatar_id: "",
    site_admin: false,
  };
}

export function appJson(world: World, { id, slug }: AppIdentity) {
  const html_url = `${world.webUrl}/apps/${slug}`;
  const owner = userJson(world, world.user("app-owner", "Organization"));
  const details = { description: null, permissions: {}, events: [] };
  return { ...ids(id), ...LONG_AGO, ...details, slug, name: slug, owner, html_url, external_url: html_url };
}

const REPO_LINKS = `archive assignees blobs branches collaborators comments commits compare contents contributors
  deployments downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events issues keys
  labels languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription
  svn tags teams trees`;
const REPO_DEFAULTS = {
  ...LONG_AGO,
  ...fill("description homepage language license mirror_url", null),
  ...fill(
    "archived disabled has_discussions has_downloads has_issues has_pages has_projects has_wiki",
    false,
  ),
  ...fill("forks forks_count network_count open_issues open_issues_count size", 0),
  ...fill("stargazers_count subscribers_count watchers watchers_count", 0),
  pushed_at: LONG_AGO.updated_at,
};

export function repoJson(repo: Repo) {
  return {
    ...REPO_DEFAULTS,
    ...links(apiUrl(repo), REPO_LINKS),
    ...ids(repo.id),
    name: repo.name,
    full_name: repo.fullName,
    owner: userJson(repo.world, repo.owner),
    private: !repo.public,
    fork: Boolean(repo.parent),
    default_branch: repo.defaultBranch,
    url: apiUrl(repo),
    html_url: webUrl(repo),
    clone_url: `${webUrl(repo)}.git`,
  };
}

export function labelJson(repo: Repo, name: string) {
  const url = `${apiUrl(repo)}/labels/${encodeURIComponent(name)}`;
  return {
    ...ids(1),
    ...fill("archived_at archived_by", null),
    url,
    name,
    description: "",
    color: "ededed",
    default: false,
  };
}

/** What a pull request shares with its issue. */
export function issueJson(pull: Pull) {
  const { repo } = pull;
  return {
    ...ids(pull.id),
    ...fill("assignee milestone", null),
    number: pull.number,
    state: pull.state,
    title: pull.title,
    body: pull.body,
    draft: pull.draft,
    locked: false,
    user: userJson(repo.world, pull.user),
    labels: pull.labels.map((name) => labelJson(repo, name)),
    author_association: "CONTRIBUTOR",
    url: `${apiUrl(repo)}/issues/${pull.number}`,
    html_url: `${webUrl(repo)}/pull/${pull.number}`,
    created_at: timestamp(pull.created),
    updated_at: timestamp(pull.closed ?? pull.created),
    closed_at: pull.closed ? timestamp(pull.closed) : null,
  };
}

function sideJson(repo: Repo, ref: string, sha: string) {
  return {
    label: `${repo.owner.login}:${ref}`,
    ref,
    sha,
    repo: repoJson(repo),
    user: userJson(repo.world, repo.owner),
  };
}

export function listedPullJson(pull: Pull) {
  const url = `${apiUrl(pull.repo)}/pulls/${pull.number}`;
  const issue = issueJson(pull);
  return {
    ...issue,
    ...links(url, "comments commits diff patch review_comment review_comments statuses"),
    _links: fill("comments commits html issue review_comment review_comments self statuses", { href: url }),
    url,
    issue_url: issue.url,
    head: sideJson(pull.headRepo, pull.head, pull.headSha),
    base: sideJson(pull.repo, pull.base, pull.baseSha),
    auto_merge: null,
    merged_at: pull.mergedAs ? issue.closed_at : null,
    merge_commit_sha: pull.mergedAs ?? (pull.closed ? null : (pull.testMerge() ?? null)),
  };
}

export function pullJson(pull: Pull) {
  const { files } = pull;
  const listed = listedPullJson(pull);
  return {
    ...listed,
    changed_files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
    commits: pull.repo.objects.range(pull.baseSha, pull.headSha).length,
    comments: pull.comments.length,
    review_comments: 0,
    merged: Boolean(pull.mergedAs),
    merged_by: null,
    mergeable: pull.closed ? null : listed.merge_commit_sha !== null,
    mergeable_state: "unknown",
    maintainer_can_modify: false,
  };
}

/** The `pull_requests` of a check or workflow run, which leave out forks. */
export function pullsAtJson(repo: Repo, headSha: string) {
  const side = (ref: string, sha: string) => ({
    ref,
    sha,
    repo: { id: repo.id, name: repo.name, url: apiUrl(repo) },
  });
  return repo.pulls
    .filter((pull) => !pull.closed && pull.headSha === headSha && pull.headRepo === repo)
    .map(({ id, number, head, base, baseSha }) => {
      const url = `${apiUrl(repo)}/pulls/${number}`;
      return { id, number, url, head: side(head, headSha), base: side(base, baseSha) };
    });
}

export function commentJson({ id, pull, user, app, body, created, updated }: Comment) {
  const { repo } = pull;
  return {
    ...ids(id),
    body,
    user: userJson(repo.world, user),
    performed_via_github_app: app ? appJson(repo.world, app) : null,
    author_association: "CONTRIBUTOR",
    url: `${apiUrl(repo)}/issues/comments/${id}`,
    html_url: `${webUrl(repo)}/pull/${pull.number}#issuecomment-${id}`,
    issue_url: `${apiUrl(repo)}/issues/${pull.number}`,
    created_at: timestamp(created),
    updated_at: timestamp(updated),
  };
}

export function gitCommitJson(repo: Repo, { sha, tree, parents, message, author, time }: Commit) {
  const pointer = (id: string) => ({
    sha: id,
    url: `${apiUrl(repo)}/git/commits/${id}`,
    html_url: `${webUrl(repo)}/commit/${id}`,
  });
  const person = {
    name: author,
    email: `${author.replace(/\W/g, "")}@example.com`,
    date: timestamp(time * 1000),
  };
  return {
    ...pointer(sha),
    node_id: sha,
    message,
    author: person,
    committer: person,
    tree: { sha: tree, url: `${apiUrl(repo)}/git/trees/${tree}` },
    parents: parents.map(pointer),
    verification: { verified: false, reason: "unsigned", ...fill("signature payload verified_at", null) },
  };
}

export function commitJson(repo: Repo, source: Commit) {
  const { sha, node_id, html_url, parents, ...commit } = gitCommitJson(repo, source);
  const url = `${apiUrl(repo)}/commits/${sha}`;
  const people = fill("author committer", userJson(repo.world, repo.world.user(source.author)));
  return {
    sha,
    node_id,
    url,
    html_url,
    parents,
    ...people,
    ...links(url, "comments"),
    commit: { ...commit, comment_count: 0 },
  };
}

export function checkRunJson(run: CheckRun) {
  const { id, repo, name, head_sha, status, conclusion, external_id, details_url, started_at, completed_at } =
    run;
  const url = `${apiUrl(repo)}/check-runs/${id}`;
  return {
    ...ids(id),
    name,
    head_sha,
    status,
    conclusion,
    external_id,
    details_url,
    started_at,
    completed_at,
    url,
    html_url: `${webUrl(repo)}/runs/${id}`,
    output: {
      ...run.output,
      annotations_count: run.annotations.length,
      annotations_url: `${url}/annotations`,
    },
    check_suite: { id: run.suiteId },
    app: appJson(repo.world, run.app),
    pull_requests: pullsAtJson(repo, head_sha),
  };
}
