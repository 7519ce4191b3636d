import type { Change } from "../core/snapshot.js";
import { quote } from "../core/words.js";
import { CONFIG_PATH } from "../engine/config/config-schema.js";
import { type Settings, settingsSchema } from "../engine/config/settings.js";
import { checkChanges } from "../engine/gate/changes.js";
import { checkFiles } from "../engine/gate/files.js";
import type { Judgement } from "../engine/gate/request.js";
import { ConfigError, Policy } from "../engine/policy/policy.js";
import { localPolicy } from "./check.js";
import { askGit } from "./git.js";
import { commitSnapshot, resolveCommit } from "./git-snapshots.js";
import { chooseSides } from "./sides.js";
import { timer } from "./timer.js";
import type { Workspace } from "./workspace.js";

/** How things stood when a piece of work was first seen on a branch. */
export interface Start {
  type: "start";
  /** Both are absent before the first commit. */
  commit?: string;
  branch?: string;
  hasConfig: boolean;
}

/** The work on a branch, and what it is compared with. */
export interface Branch {
  workspace: Workspace;
  /** How things stand, for a later look to go by. */
  now: Start;
  /** Undefined where there is no history, so that every document is new. */
  base: string | undefined;
  /** The policy is the work tree's, since `init` has written it and the base has none yet. */
  usesFirstConfig: boolean;
  /** From the work tree, since the base's config cannot say which branch is the base. */
  preferences: Settings["hooks"];
}

const USUAL_BASES = ["origin/main", "origin/master", "main", "master"];

export async function positionOf({ root, isGit }: Workspace): Promise<Pick<Start, "commit" | "branch">> {
  const answer = isGit ? await askGit(root, ["rev-parse", "HEAD", "--abbrev-ref", "HEAD", "--"]) : undefined;
  const [commit, branch] = answer?.split("\n") ?? [];
  return commit && branch ? { commit, branch } : {};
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

/** With no other branch to compare with, the base is where the work began, or committing would hide it. */
async function beginningOf(root: string, starts: readonly Start[]): Promise<string | undefined> {
  const commits = starts.flatMap(({ commit }) => commit ?? []);
  return commits.length < starts.length ? undefined : ((await firstRelated(root, commits)) ?? "HEAD");
}

const lacksConfig = async (root: string, ref: string): Promise<boolean> =>
  (await askGit(root, ["rev-parse", "--verify", "--end-of-options", `${ref}:${CONFIG_PATH}`])) === undefined;

/** `starts` are the earlier looks at this work, oldest first. `chosen` overrides the base. */
export async function openBranch(
  workspace: Workspace,
  starts: readonly Start[] = [],
  chosen?: string,
): Promise<Branch> {
  const { root, workTree } = workspace;
  const [position, preferences, config] = await Promise.all([
    positionOf(workspace),
    preferencesOf(workspace),
    workTree.stat(CONFIG_PATH),
  ]);
  const now: Start = { type: "start", ...position, hasConfig: config !== undefined };
  const opened = { workspace, now, preferences, usesFirstConfig: false };
  if (chosen !== undefined || now.commit === undefined) return { ...opened, base: chosen };
  const named = await baseBranchOf(root, preferences.base);
  const hasOtherBranch = named !== undefined && named !== now.branch;
  // A branch that was made on the way holds all the work since the start. The base branch does not.
  const own = starts.filter(({ branch = named }) => named === undefined || branch === named);
  const base = hasOtherBranch ? named : await beginningOf(root, own);
  // One that came later may be the agent's way out. One committed on a branch waits for its pull request.
  const isForPullRequest = hasOtherBranch && named !== `origin/${now.branch}`;
  const usesFirstConfig =
    base !== undefined &&
    now.hasConfig &&
    (starts[0] ?? now).hasConfig &&
    (await lacksConfig(root, base)) &&
    (!isForPullRequest || (await lacksConfig(root, "HEAD")));
  return { ...opened, base, usesFirstConfig };
}

/** The policy that the branch is judged under. Throws `ConfigError`. */
export async function policyOf({ workspace, base, usesFirstConfig }: Branch): Promise<Policy> {
  const commit = base && !usesFirstConfig && (await resolveCommit(workspace.root, base));
  return Policy.load(commit ? commitSnapshot(workspace.root, commit) : workspace.workTree, timer);
}

/** What `check --base` finds. With `paths`, in those files alone, even if git ignores them. */
export async function judgeBranch(
  branch: Branch,
  paths?: readonly string[],
): Promise<Judgement & { isUntouched?: boolean }> {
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
  const policySource = branch.usesFirstConfig ? head : comparison.policySource;
  const judgement = await checkChanges({ ...around, ...comparison, policySource, changes }, { only });
  return { ...judgement, isUntouched: changes.length === 0 };
}
