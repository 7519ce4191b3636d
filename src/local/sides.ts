import { memorySnapshot } from "../core/memory-snapshot.js";
import type { CheckOptions } from "../core/options.js";
import type { Snapshot } from "../core/snapshot.js";
import { quote } from "../core/words.js";
import type { ChangeRequest } from "../engine/gate/request.js";
import { askGit } from "./git.js";
import { diffChanges, workTreeChanges } from "./git-changes.js";
import { commitSnapshot, indexSnapshot, resolveCommit } from "./git-snapshots.js";
import type { Workspace } from "./workspace.js";

interface Sides {
  head: Snapshot;
  comparison?: Pick<ChangeRequest, "mergeBase" | "policySource" | "changes" | "pullRequest">;
}

async function adviceOn(root: string, ref: string): Promise<string> {
  if (ref.includes("..")) return "Give one end of the range to `--base` and the other to `--head`.";
  if (await resolveCommit(root, `origin/${ref}`)) return `Did you mean ${quote(`origin/${ref}`)}?`;
  const isShallow = (await askGit(root, ["rev-parse", "--is-shallow-repository"])) === "true";
  return isShallow
    ? "This clone is shallow: fetch that branch with its history (`fetch-depth: 0` in a workflow)."
    : "Check its spelling, or fetch it.";
}

async function commitOf(root: string, ref: string): Promise<string> {
  const id = await resolveCommit(root, ref);
  if (!id) throw new Error(`${quote(ref)} names no commit here. ${await adviceOn(root, ref)}`);
  return id;
}

/** Staged changes are compared with the last commit, under the staged config. */
async function stagedSides(root: string): Promise<Sides> {
  const head = indexSnapshot(root);
  const [last, changes] = await Promise.all([resolveCommit(root, "HEAD"), diffChanges(root, ["--cached"])]);
  return {
    head,
    comparison: {
      mergeBase: last ? commitSnapshot(root, last) : memorySnapshot({}),
      policySource: head,
      changes,
    },
  };
}

/** What to read, and what to compare it with, from `--staged`, `--base` and `--head`. */
export async function chooseSides(
  { root, isGit, workTree }: Workspace,
  { staged, base, head: headRef }: CheckOptions,
): Promise<Sides> {
  if (!staged && base === undefined && headRef === undefined) return { head: workTree };
  if (!isGit) throw new Error("`--staged`, `--base` and `--head` need a git repository.");
  if (staged && headRef !== undefined)
    throw new Error("`--staged` and `--head` each say what to read. Use one.");
  if (staged && base === undefined) return stagedSides(root);
  const headId = headRef === undefined ? undefined : await commitOf(root, headRef);
  const head = headId ? commitSnapshot(root, headId) : staged ? indexSnapshot(root) : workTree;
  if (base === undefined) return { head };

  const baseId = await commitOf(root, base);
  const [forkId, branch = ""] = await Promise.all([
    askGit(root, ["merge-base", baseId, headId ?? "HEAD"]),
    askGit(root, ["rev-parse", "--abbrev-ref", "--verify", "--end-of-options", headRef ?? "HEAD"]),
  ]);
  if (!forkId)
    throw new Error(
      `There is no merge base with ${quote(base)}. In a shallow clone, run \`git fetch --unshallow\`.`,
    );
  const changes = await (head === workTree
    ? workTreeChanges(root, forkId)
    : diffChanges(root, headId ? [forkId, headId] : ["--cached", forkId]));
  const mergeBase = commitSnapshot(root, forkId);
  const policySource = forkId === baseId ? mergeBase : commitSnapshot(root, baseId);
  // Who will open the pull request is not known yet.
  return { head, comparison: { mergeBase, policySource, changes, pullRequest: { author: "", branch } } };
}

/** Those of `paths` that are at the head, but that git does not list, as it ignores them or cannot reach them. */
export async function unlistedAmong(
  paths: readonly string[],
  { head, comparison }: Sides,
): Promise<string[]> {
  if (paths.length === 0) return [];
  const listed = new Set(comparison ? comparison.changes.map(({ path }) => path) : await head.list());
  const others = paths.filter((path) => !listed.has(path));
  const entries = await Promise.all(others.map(async (path) => comparison?.mergeBase.stat(path)));
  return others.filter((_, index) => !entries[index]);
}
