import { checkChanges } from "../gate/changes.js";
import { checkFiles } from "../gate/files.js";
import type { Judgement } from "../gate/request.js";
import { localPolicy } from "../local/check.js";
import { askGit } from "../local/git.js";
import { commitSnapshot, resolveCommit } from "../local/git-snapshots.js";
import { chooseSides } from "../local/sides.js";
import type { Workspace } from "../local/workspace.js";
import { ConfigError, Policy } from "../policy/policy.js";
import { type Settings, settingsSchema } from "../policy/settings.js";
import { timer } from "../runtime/timer.js";
import type { Change } from "../snapshot/snapshot.js";
import { quote } from "../support/words.js";
import type { Start } from "./entries.js";

export type Position = Pick<Start, "commit" | "branch">;

/** The work on a branch, and what it is compared with. */
export interface Branch {
  workspace: Workspace;
  /** Undefined without git, and before the first commit. */
  position: Position | undefined;
  /** Undefined where there is no history, so that every document is new. */
  base: string | undefined;
  /** From the work tree, since the base's config cannot say which branch is the base. */
  preferences: Settings["hooks"];
}

const USUAL_BASES = ["origin/main", "origin/master", "main", "master"];

export async function positionOf({ root, isGit }: Workspace): Promise<Position | undefined> {
  const answer = isGit ? await askGit(root, ["rev-parse", "HEAD", "--abbrev-ref", "HEAD", "--"]) : undefined;
  const [commit, branch] = answer?.split("\n") ?? [];
  return commit && branch ? { commit, branch } : undefined;
}

async function preferencesOf(workspace: Workspace): Promise<Settings["hooks"]> {
  try {
    return (await localPolicy(workspace)).config.hooks;
  } catch (error) {
    // The check itself says what is wrong with it.
    if (error instanceof ConfigError) return settingsSchema.parse({}).hooks;
    throw error;
  }
}

async function firstRelated(root: string, refs: readonly string[]): Promise<string | undefined> {
  for (const ref of refs) {
    if (await askGit(root, ["merge-base", "--end-of-options", ref, "HEAD"])) return ref;
  }
  return undefined;
}

async function baseBranchOf(root: string, configured: string | undefined): Promise<string | undefined> {
  if (configured === undefined) {
    const remote = await askGit(root, ["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
    return firstRelated(root, remote ? [remote, ...USUAL_BASES] : USUAL_BASES);
  }
  const base = await firstRelated(root, [`origin/${configured}`, configured]);
  if (base) return base;
  throw new Error(
    `\`hooks.base\` is ${quote(configured)}, and no such branch here shares history with this one.`,
  );
}

/**
 * `starts` says where the work began. That is the base when there is no other branch to compare
 * with, or else committing a document would hide it.
 */
export async function openBranch(workspace: Workspace, starts: readonly Position[] = []): Promise<Branch> {
  const { root } = workspace;
  const [position, preferences] = await Promise.all([positionOf(workspace), preferencesOf(workspace)]);
  if (!position) return { workspace, position, preferences, base: undefined };
  const named = await baseBranchOf(root, preferences.base);
  if (named !== undefined && named !== position.branch)
    return { workspace, position, preferences, base: named };
  const began = starts.flatMap(({ branch, commit }) => (branch === position.branch ? commit : []));
  return { workspace, position, preferences, base: (await firstRelated(root, began)) ?? "HEAD" };
}

/** The policy that the branch is judged under. Throws `ConfigError`. */
export async function policyOf({ workspace, base }: Branch): Promise<Policy> {
  const commit = base && (await resolveCommit(workspace.root, base));
  return Policy.load(commit ? commitSnapshot(workspace.root, commit) : workspace.workTree, timer);
}

/** What `check --base` finds. With `paths`, in those files alone, even if git ignores them. */
export async function judgeBranch(branch: Branch, paths?: readonly string[]): Promise<Judgement> {
  const { workspace, base } = branch;
  const { head, comparison } = await chooseSides(workspace, { base });
  const around = { head, history: workspace.history, repository: workspace.repository, timer };
  const only = paths?.map((path) => ({ path }));
  if (!comparison) {
    const policy = await policyOf(branch);
    return { verdict: await checkFiles(around, policy, only), settings: policy.config };
  }
  const changes: Change[] = [...comparison.changes];
  for (const path of paths ?? []) {
    const isKnown = changes.some((change) => change.path === path) || (await comparison.mergeBase.stat(path));
    if (!isKnown) changes.push({ path, status: "added" });
  }
  return checkChanges({ ...around, ...comparison, changes }, { only });
}
