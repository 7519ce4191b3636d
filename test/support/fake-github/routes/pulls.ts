import { listedPullJson, pullJson } from "../json.js";
import { found, type Need, paginate, type RepoContext, repoRoute } from "../route.js";
import { commitAt, fileJson } from "./git.js";

const READ: Need[] = ["pull_requests:read"];
const LISTED_FILES = 3000;

export const pullOf = ({ repo, param }: RepoContext) =>
  found(repo.pulls[Number(param("pull_number") || param("issue_number")) - 1]);

function list(context: RepoContext) {
  const { state = "open", head, base, direction } = context.query;
  const pulls = context.repo.pulls
    .filter((pull) => state === "all" || pull.state === state)
    .filter((pull) => !base || pull.base === base)
    // GitHub ignores a head filter that does not name an owner.
    .filter((pull) => !head?.includes(":") || head === `${pull.headRepo.owner.login}:${pull.head}`);
  return paginate(context, direction === "asc" ? pulls : pulls.reverse()).map(listedPullJson);
}

/** The merged pull request that brought a commit to the default branch; otherwise the open ones that hold it. */
function listForCommit(context: RepoContext) {
  const { repo, param } = context;
  const sha = commitAt(repo, param("commit_sha"));
  const landed = repo.objects.history(repo.sha()).has(sha);
  const pulls = repo.pulls
    .filter((pull) => (landed ? pull.mergedAs : !pull.closed))
    .filter(
      (pull) =>
        pull.mergedAs === sha ||
        repo.objects.range(pull.baseSha, pull.headSha).some((commit) => commit.sha === sha),
    );
  return paginate(context, pulls).map(listedPullJson);
}

export const pullRoutes = [
  repoRoute("GET /pulls", READ, list),
  repoRoute("GET /commits/{commit_sha}/pulls", READ, listForCommit),
  repoRoute("GET /pulls/{pull_number}", [...READ, "contents:read"], (context) => pullJson(pullOf(context))),
  repoRoute("GET /pulls/{pull_number}/files", READ, (context) =>
    paginate(context, pullOf(context).files.slice(0, LISTED_FILES)).map((file) =>
      fileJson(context.repo, file),
    ),
  ),
];
