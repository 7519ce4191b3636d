import type { Change } from "../core/snapshot.js";
import { CONFIG_PATH } from "../engine/config/config-schema.js";
import { type Settings, settingsSchema } from "../engine/config/settings.js";
import { checkChanges } from "../engine/gate/changes.js";
import { judgeFiles } from "../engine/gate/files.js";
import type { Judgement, Surroundings } from "../engine/gate/request.js";
import { ConfigError, Policy } from "../engine/policy/policy.js";
import { baseOf, positionOf, type Start } from "./base.js";
import { localPolicy } from "./check.js";
import { askGit } from "./git.js";
import { commitSnapshot, resolveCommit } from "./git-snapshots.js";
import { withLinkedFiles } from "./linked-files.js";
import { chooseSides, unlistedAmong } from "./sides.js";
import { testsOfCheck } from "./tests-of-check.js";
import { timer } from "./timer.js";
import type { Workspace } from "./workspace.js";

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

async function preferencesOf(workspace: Workspace): Promise<Settings["hooks"]> {
  try {
    return (await localPolicy(workspace)).config.hooks;
  } catch (error) {
    // The check itself says what is wrong with it.
    if (error instanceof ConfigError) return settingsSchema.parse({}).hooks;
    throw error;
  }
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
  const found = await baseOf(root, { branch: now.branch, starts, configured: preferences.base });
  const base = found.base?.ref;
  // One that came later may be the agent's way out. One committed on a branch waits for its pull request.
  const isForPullRequest = found.isOtherBranch && base !== `origin/${now.branch}`;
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

/** The paths that differ from the base, or all of them where there is none. */
export async function changedPaths({ workspace, base }: Branch): Promise<readonly string[]> {
  const { head, comparison } = await chooseSides(workspace, { base });
  return comparison?.changes.map(({ path }) => path) ?? head.list();
}

/** Files that are checked even if git ignores them, or a link to a folder outside leads to them. */
export interface Selection {
  /** These, and no others. */
  only?: readonly string[];
  /** These, and what the branch changed. */
  also?: readonly string[];
}

export interface BranchJudgement extends Judgement {
  isUntouched?: boolean;
  /** Those of the selection that git does not list. */
  unlisted: string[];
}

/** What `check --base` finds. */
export async function judgeBranch(
  branch: Branch,
  { only: paths, also = [] }: Selection = {},
  extras: Pick<Surroundings, "tests" | "rejected"> = {},
): Promise<BranchJudgement> {
  const { workspace, base } = branch;
  const selected = paths ?? also;
  const sides = await chooseSides(workspace, { base });
  const { comparison } = sides;
  const head = withLinkedFiles(sides.head, workspace.root, selected);
  const unlisted = await unlistedAmong(selected, sides);
  const around = {
    head,
    history: workspace.history,
    repository: workspace.repository,
    timer,
    tests: await testsOfCheck(workspace, { base }, () => policyOf(branch)),
    ...extras,
  };
  const only = paths?.map((path) => ({ path }));
  if (!comparison) {
    const policy = await policyOf(branch);
    const all = async () => [...(await head.list()), ...unlisted].map((path) => ({ path }));
    const targets = only ?? (unlisted.length > 0 ? await all() : undefined);
    return { ...(await judgeFiles(around, policy, targets)), unlisted };
  }
  const changes = [...comparison.changes, ...unlisted.map((path): Change => ({ path, status: "added" }))];
  const policySource = branch.usesFirstConfig ? head : comparison.policySource;
  const judgement = await checkChanges({ ...around, ...comparison, policySource, changes }, { only });
  return { ...judgement, isUntouched: changes.length === 0, unlisted };
}
