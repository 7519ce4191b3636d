import { count, quote, reasonOf } from "../../core/words.js";
import { listOf } from "../../engine/config/config-schema.js";
import type { Policy } from "../../engine/policy/policy.js";
import { globMatcher } from "../../engine/policy/routes.js";
import { openBranch, policyOf } from "../../local/branch.js";
import { timer } from "../../local/timer.js";
import type { Workspace } from "../../local/workspace.js";
import { fine, gap, type Observation, problem } from "./observation.js";

const MAX_GLOB_SECONDS = 10;

function idleGlobs({ config }: Policy, paths: readonly string[]): Observation[] {
  const globs = [
    ...(config.documents ?? []).flatMap(({ files }) =>
      listOf(files).map((glob) => ({ key: "documents", glob })),
    ),
    ...config.waivers.flatMap(({ files }) => listOf(files).map((glob) => ({ key: "waivers", glob }))),
    ...listOf(config.ignore).map((glob) => ({ key: "ignore", glob })),
  ];
  return globs
    .filter(({ glob }) => !paths.some(globMatcher(glob)))
    .map(({ key, glob }) =>
      gap(
        `The glob ${quote(glob)} under \`${key}\` matches no file.`,
        "Globs start at the repository's root, and never match what git ignores. Correct it or remove it.",
      ),
    );
}

function coverage(policy: Policy, paths: readonly string[]): Observation {
  const { length } = paths.filter((path) => policy.router.covers(path));
  return length > 0
    ? fine(`The policy's paths match ${count(length, "file")}.`)
    : gap(
        "The policy's paths match no file.",
        "Run `handoff-gate init`, or list your folders under `documents`.",
      );
}

export async function examinePolicy({ workTree }: Workspace, policy: Policy): Promise<Observation[]> {
  const paths = await workTree.list();
  const matches = await timer.within(MAX_GLOB_SECONDS, async (guard) =>
    guard(() => [coverage(policy, paths), ...idleGlobs(policy, paths)]),
  );
  return [
    fine(
      policy.document
        ? `${policy.path} is valid.`
        : "No config sets anything, so the built-in policy applies.",
    ),
    ...(policy.config.mode === "observe"
      ? [
          gap(
            "The mode is `observe`, so nothing is blocked.",
            "Set `mode: enforce` once the findings look right.",
          ),
        ]
      : []),
    ...(matches ?? [problem("The config's globs are too slow to match.", "Use fewer `*` in one name.")]),
  ];
}

export async function examineBase(workspace: Workspace, policy: Policy): Promise<Observation> {
  try {
    const branch = await openBranch(workspace);
    if (branch.base === undefined)
      return gap("There is no git history, so hooks check every document.", "Commit the repository.");
    if (branch.base === "HEAD" && !["main", "master", branch.preferences.base].includes(branch.now.branch))
      return gap(
        "No base branch was found, so hooks check only a conversation's own changes.",
        "Fetch it, or name it in `hooks.base`.",
      );
    if (branch.usesFirstConfig)
      return gap(
        "Only hooks go by the config so far: pull requests do once it is merged.",
        "Commit it and merge it.",
      );
    const inForce = await policyOf(branch);
    const base = quote(branch.base);
    return JSON.stringify(inForce.config) === JSON.stringify(policy.config)
      ? fine(`Hooks compare with ${base}.`)
      : gap(
          `The config differs from the one on ${base}, which hooks and pull requests go by.`,
          "Commit it and merge it.",
        );
  } catch (error) {
    return problem(
      `Hooks cannot read the base's policy: ${reasonOf(error)}`,
      "Fetch the base branch, or repair its config.",
    );
  }
}
