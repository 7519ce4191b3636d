import { quote } from "../core/words.js";
import { askGit } from "./git.js";
import type { Workspace } from "./workspace.js";

/** How things stood when a piece of work was first seen on a branch. */
export interface Start {
  type: "start";
  /** Both are absent before the first commit. */
  commit?: string;
  branch?: string;
  hasConfig: boolean;
}

/** What work is compared with, and the last commit that the two share. */
interface Base {
  ref: string;
  fork: string;
}

const REMOTE_DEFAULT = "refs/remotes/origin/HEAD";
const USUAL_BASES = ["origin/main", "origin/master", "main", "master"];

export async function positionOf({
  root,
  isGit,
}: Pick<Workspace, "root" | "isGit">): Promise<Pick<Start, "commit" | "branch">> {
  const answer = isGit ? await askGit(root, ["rev-parse", "HEAD", "--abbrev-ref", "HEAD", "--"]) : undefined;
  const [commit, branch] = answer?.split("\n") ?? [];
  return commit && branch ? { commit, branch } : {};
}

async function firstRelated(root: string, refs: readonly string[]): Promise<Base | undefined> {
  for (const ref of refs) {
    const fork = await askGit(root, ["merge-base", "--end-of-options", ref, "HEAD"]);
    if (fork) return { ref, fork };
  }
  return undefined;
}

/** Those that exist, best first. One process finds them all, since every stop waits for this. */
async function usualBasesOf(root: string): Promise<string[]> {
  const fullName = (name: string) => `refs/${name.startsWith("origin/") ? "remotes" : "heads"}/${name}`;
  const format = "--format=%(refname) %(symref:short)";
  const rows = await askGit(root, ["for-each-ref", format, REMOTE_DEFAULT, ...USUAL_BASES.map(fullName)]);
  const targets = new Map(
    rows
      ?.split("\n")
      .map((row) => row.split(" ") as [string, string?])
      .map(([name, target]) => [name, target]),
  );
  const remote = targets.get(REMOTE_DEFAULT);
  return [...(remote ? [remote] : []), ...USUAL_BASES.filter((name) => targets.has(fullName(name)))];
}

async function baseBranchOf(root: string, configured: string | undefined): Promise<Base | undefined> {
  if (configured === undefined) return firstRelated(root, await usualBasesOf(root));
  const base = await firstRelated(root, [`origin/${configured}`, configured]);
  if (base) return base;
  throw new Error(
    `\`hooks.base\` is ${quote(configured)}, and no such branch here shares history with this one.`,
  );
}

/** With no other branch to compare with, the base is where the work began, or committing would hide it. */
async function beginningOf(root: string, starts: readonly Start[]): Promise<Base | undefined> {
  const commits = starts.flatMap(({ commit }) => commit ?? []);
  if (commits.length < starts.length) return undefined;
  return (await firstRelated(root, commits)) ?? { ref: "HEAD", fork: "HEAD" };
}

/** The base of the branch that is checked out. `starts` are the earlier looks at this work, oldest first. */
export async function baseOf(
  root: string,
  { branch, starts, configured }: { branch?: string; starts: readonly Start[]; configured?: string },
): Promise<{ base: Base | undefined; isOtherBranch: boolean }> {
  const named = await baseBranchOf(root, configured);
  if (named && named.ref !== branch) return { base: named, isOtherBranch: true };
  // A branch that was made on the way holds all the work since the start. The base branch does not.
  const own = starts.filter((start) => !named || (start.branch ?? named.ref) === named.ref);
  return { base: await beginningOf(root, own), isOtherBranch: false };
}
