import { quote, reasonOf } from "../../core/words.js";
import { drive } from "../../core/work.js";
import { listOf } from "../../engine/config/config-schema.js";
import { openDocument } from "../../engine/gate/scene.js";
import { globMatcher } from "../../engine/policy/globs.js";
import type { Policy } from "../../engine/policy/policy.js";
import { openBranch, policyOf } from "../../local/branch.js";
import { timer } from "../../local/timer.js";
import type { Workspace } from "../../local/workspace.js";
import { coverageOf } from "../init/coverage.js";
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

async function coverage(
  workspace: Workspace,
  policy: Policy,
  paths: readonly string[],
): Promise<Observation[]> {
  const read: string[] = [];
  for (const path of paths) {
    // Only where the path alone does not tell is the file opened.
    const isSure = policy.router.route(path, undefined)?.when === undefined;
    if (isSure || policy.router.route(path, await drive(openDocument(workspace.workTree, path, policy))))
      read.push(path);
  }
  const { likely, summary, gaps } = await coverageOf(workspace, policy, read);
  const fix = "Run `handoff-gate init`, or list your folders under `documents`.";
  return [
    read.length > 0 ? fine(summary) : gap(likely > 0 ? summary : "The policy's paths match no file.", fix),
    ...gaps.map((found) => gap(found.text, found.fix)),
  ];
}

export async function examinePolicy(workspace: Workspace, policy: Policy): Promise<Observation[]> {
  const paths = await workspace.workTree.list();
  const matches = await timer.within(MAX_GLOB_SECONDS, async (guard) =>
    guard(() => ({
      covered: paths.filter((path) => policy.router.covers(path)),
      idle: idleGlobs(policy, paths),
    })),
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
    ...(matches
      ? [...(await coverage(workspace, policy, matches.covered)), ...matches.idle]
      : [problem("The config's globs are too slow to match.", "Use fewer `*` in one name.")]),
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
