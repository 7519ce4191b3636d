import { isMarkdownPath } from "../../analysis/document/parse.js";
import { memorySnapshot } from "../../core/memory-snapshot.js";
import type { Change } from "../../core/snapshot.js";
import { type FileResult, isJudged, type Verdict } from "../../core/verdict.js";
import { reasonOf } from "../../core/words.js";
import { checkChanges } from "../../engine/gate/changes.js";
import { localPolicy } from "../../local/check.js";
import { diffChanges } from "../../local/git-changes.js";
import { commitSnapshot } from "../../local/git-snapshots.js";
import { timer } from "../../local/timer.js";
import type { Workspace } from "../../local/workspace.js";
import { type Commit, lastCommits } from "./commits.js";
import { type RuleTally, type Totals, tallyRules, totalsOf } from "./totals.js";

export interface ReplayedCommit extends Pick<Verdict, "verdict" | "error"> {
  commit: string;
  subject: string;
  files: FileResult[];
  /** The changed Markdown files that were not read as documents. */
  skipped: string[];
}

export interface Replay {
  version: 1;
  /** The clone's history ended before `--last` did. */
  shallow: boolean;
  totals: Totals;
  rules: RuleTally[];
  /** Newest first. */
  commits: ReplayedCommit[];
}

async function sidesOf({ root }: Workspace, { id, parent }: Commit) {
  const head = commitSnapshot(root, id);
  if (parent !== undefined) {
    const changes = await diffChanges(root, [parent, id]);
    return {
      head,
      mergeBase: commitSnapshot(root, parent),
      changes,
      pullRequest: { author: "", branch: "" },
    };
  }
  const changes = (await head.list()).map((path): Change => ({ path, status: "added" }));
  return { head, mergeBase: memorySnapshot({}), changes };
}

async function judgeCommit(workspace: Workspace, commit: Commit): Promise<ReplayedCommit> {
  const { workTree: policySource, history, repository } = workspace;
  const about = { commit: commit.id, subject: commit.subject };
  try {
    const sides = await sidesOf(workspace, commit);
    const judgement = await checkChanges({ ...sides, policySource, history, repository, timer });
    const { verdict, error, files } = judgement.verdict;
    const read = new Set(files.filter(isJudged).map(({ path }) => path));
    const skipped = sides.changes.flatMap(({ path, status }) =>
      status !== "removed" && isMarkdownPath(path) && !read.has(path) ? path : [],
    );
    return { ...about, verdict, error, files, skipped };
  } catch (error) {
    return { ...about, verdict: "error", error: reasonOf(error), files: [], skipped: [] };
  }
}

/** Judges each of the last first-parent commits against its parent, under the work tree's policy. */
export async function replay(
  workspace: Workspace,
  last: number,
  onProgress: (done: number, total: number) => void,
): Promise<Replay> {
  if (!workspace.isGit) throw new Error("`replay` needs a git repository.");
  // A broken config is one error here, and not one for each commit.
  await localPolicy(workspace);
  const { commits, isCutShort } = await lastCommits(workspace.root, last);
  if (commits.length === 0)
    throw new Error("This clone is shallow, and holds no commit's parent. Run `git fetch --unshallow`.");
  const replayed: ReplayedCommit[] = [];
  for (const commit of commits) {
    replayed.push(await judgeCommit(workspace, commit));
    onProgress(replayed.length, commits.length);
  }
  const rules = tallyRules(replayed.flatMap(({ files }) => files));
  return { version: 1, shallow: isCutShort, totals: totalsOf(replayed), rules, commits: replayed };
}
