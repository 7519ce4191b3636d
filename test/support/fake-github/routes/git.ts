import { type ChangedFile, changedFiles } from "../diff.js";
import { apiUrl, commitJson, gitCommitJson, links, repoJson, userJson, webUrl } from "../json.js";
import { type Entry, MODE } from "../objects.js";
import type { Repo } from "../repo.js";
import { found, type Need, paginate, type RepoContext, refuse, repoRoute } from "../route.js";

const READ: Need[] = ["contents:read"];
const COMPARED_FILES = 300;
const COMPARED_COMMITS = 250;
const TREE_ENTRIES = 100_000;
const BASE_ROLES: Record<string, string> = { maintain: "write", triage: "read" };

export const commitAt = (repo: Repo, ref: string) =>
  repo.resolve(ref) ?? refuse(422, `No commit found for SHA: ${ref}`);
export const fileJson = (repo: Repo, file: ChangedFile) => ({
  ...file,
  ...links(apiUrl(repo), "blob raw contents"),
});

function filesJson(repo: Repo, base: string | undefined, head: string) {
  return changedFiles(repo.objects, base, head)
    .slice(0, COMPARED_FILES)
    .map((file) => fileJson(repo, file));
}

/** Either side may be `owner:branch`, in the same network of forks. */
function resolveSide(repo: Repo, side: string) {
  const [ref = "", owner] = side.split(":").reverse();
  const network = [...repo.world.repos.values()].filter((other) => other.objects === repo.objects);
  return found((owner ? network.find((other) => other.owner.login === owner) : repo)?.resolve(ref));
}

function compare(context: RepoContext) {
  const { repo, param, query } = context;
  const { objects } = repo;
  const [left = "", right = ""] = param("basehead").split("...");
  const [base, head] = [resolveSide(repo, left), resolveSide(repo, right)];
  const mergeBase = found(objects.mergeBase(base, head));
  const ahead = objects.range(base, head);
  const behind = objects.range(head, base).length;
  const commits = query.page || query.per_page ? paginate(context, ahead) : ahead.slice(-COMPARED_COMMITS);
  return {
    ...links(`${webUrl(repo)}/compare`, "html permalink diff patch"),
    url: `${apiUrl(repo)}/compare/${base}...${head}`,
    base_commit: commitJson(repo, objects.commit(base)),
    merge_base_commit: commitJson(repo, objects.commit(mergeBase)),
    status: ahead.length > 0 ? (behind ? "diverged" : "ahead") : behind ? "behind" : "identical",
    ahead_by: ahead.length,
    behind_by: behind,
    total_commits: ahead.length,
    commits: commits.map((commit) => commitJson(repo, commit)),
    files: Number(query.page) > 1 ? undefined : filesJson(repo, mergeBase, head),
  };
}

function entryJson(repo: Repo, entry: Entry) {
  if (entry.mode === MODE.submodule) return { ...entry, type: "commit" };
  const type = entry.mode === MODE.tree ? "tree" : "blob";
  return {
    ...entry,
    type,
    size: repo.objects.blobs.get(entry.sha)?.length,
    url: `${apiUrl(repo)}/git/${type}s/${entry.sha}`,
  };
}

function tree({ repo, param, query, world }: RepoContext) {
  const { objects } = repo;
  const sha = objects.trees.has(param("tree_sha"))
    ? param("tree_sha")
    : found(repo.resolve(param("tree_sha")));
  // Any value turns recursion on, even "false".
  const recursive = query.recursive !== undefined;
  const entries = [...objects.walk(objects.commits.get(sha)?.tree ?? sha, recursive)];
  const limit = (recursive && world.options.treeLimit) || TREE_ENTRIES;
  const listed = entries.slice(0, limit).map((entry) => entryJson(repo, entry));
  return { sha, url: `${apiUrl(repo)}/git/trees/${sha}`, tree: listed, truncated: entries.length > limit };
}

function blob({ repo, param }: RepoContext) {
  const sha = param("file_sha");
  if (!/^[0-9a-f]{40}$/.test(sha)) refuse(422, "The sha parameter must be exactly 40 characters of [0-9a-f]");
  const bytes = found(repo.objects.blobs.get(sha));
  const content = bytes.toString("base64").replace(/.{1,60}/g, "$&\n");
  return {
    sha,
    node_id: sha,
    url: `${apiUrl(repo)}/git/blobs/${sha}`,
    size: bytes.length,
    encoding: "base64",
    content,
  };
}

function permission({ repo, param, world }: RepoContext) {
  const user =
    world.users.get(param("username").toLowerCase()) ?? refuse(404, `${param("username")} is not a user`);
  const role = repo.role(user);
  const role_name = role === "none" ? "" : role;
  return { permission: BASE_ROLES[role] ?? role, role_name, user: { ...userJson(world, user), role_name } };
}

export const gitRoutes = [
  repoRoute("GET ", ["metadata:read"], ({ repo }) => repoJson(repo)),
  repoRoute("GET /collaborators/{username}/permission", ["metadata:read"], permission),
  repoRoute("GET /compare/{basehead}", READ, compare),
  repoRoute("GET /git/trees/{tree_sha}", READ, tree),
  repoRoute("GET /git/blobs/{file_sha}", READ, blob),
  repoRoute("GET /git/commits/{commit_sha}", READ, ({ repo, param }) =>
    gitCommitJson(repo, found(repo.objects.commits.get(param("commit_sha")))),
  ),
  repoRoute("GET /commits", READ, (context) => {
    const { repo, query } = context;
    const commits = repo.objects.log(found(repo.resolve(query.sha ?? repo.defaultBranch)), query.path);
    return paginate(context, commits).map((commit) => commitJson(repo, commit));
  }),
  repoRoute("GET /commits/{ref}", READ, ({ repo, param }) => {
    const commit = repo.objects.commit(commitAt(repo, param("ref")));
    return { ...commitJson(repo, commit), files: filesJson(repo, commit.parents[0], commit.sha) };
  }),
  repoRoute("GET /git/ref/{ref}", READ, ({ repo, param }) => {
    const ref = `refs/${param("ref")}`;
    const sha = found(repo.refs.get(ref));
    const object = { type: "commit", sha, url: `${apiUrl(repo)}/git/commits/${sha}` };
    return { ref, node_id: ref, url: `${apiUrl(repo)}/git/${encodeURI(ref)}`, object };
  }),
  repoRoute("GET /branches/{branch}", READ, ({ repo, param }) => {
    const name = param("branch");
    const sha = repo.refs.get(`refs/heads/${name}`) ?? refuse(404, "Branch not found");
    const self = `${apiUrl(repo)}/branches/${encodeURI(name)}`;
    const commit = commitJson(repo, repo.objects.commit(sha));
    return {
      name,
      commit,
      _links: { self, html: webUrl(repo) },
      protected: false,
      protection: {},
      ...links(self, "protection"),
    };
  }),
];
