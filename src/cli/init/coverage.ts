import { isMarkdownPath } from "../../analysis/document/parse.js";
import { count, figure, quote, series } from "../../core/words.js";
import { readDocument } from "../../engine/gate/reading.js";
import { globMatcher } from "../../engine/policy/globs.js";
import type { Policy } from "../../engine/policy/policy.js";
import type { Workspace } from "../../local/workspace.js";
import { countByFolder, folderOf } from "../replay/tables.js";
import { isInstruction, mayBeDocument } from "./discover.js";
import { loadSigns, type Signs } from "./signs.js";
import { unseenByGit } from "./unseen.js";

const MAX_FOLDERS = 10;

export interface Gap {
  text: string;
  fix: string;
}

/** What the config ignores is left out on purpose, and so is no gap. */
async function likelyUncovered(
  { workTree }: Workspace,
  policy: Policy,
  signs: Signs,
  paths: readonly string[],
) {
  const [isCandidate, isIgnored] = [mayBeDocument(policy), globMatcher(policy.config.ignore)];
  const likely: string[] = [];
  for (const path of paths) {
    if (!isMarkdownPath(path) || !isCandidate(path) || isIgnored(path) || signs.foreignDepth(path) !== -1)
      continue;
    const reading = await readDocument(workTree, path, policy.config.limits["file-bytes"]);
    const text = reading && "text" in reading ? reading.text : "";
    if (signs.isLikely(path, text) && !isInstruction({ path, text }, signs)) likely.push(path);
  }
  return likely;
}

function uncoveredGap(paths: readonly string[]): Gap {
  const folders = countByFolder(paths).map(([folder, files]) =>
    files > 1
      ? `${quote(folder)} (${figure(files)})`
      : quote(paths.find((path) => folderOf(path) === folder) ?? folder, 200),
  );
  const rest = folders.length - MAX_FOLDERS;
  const named = [...folders.slice(0, MAX_FOLDERS), ...(rest > 0 ? [count(rest, "other place")] : [])];
  return {
    text: `Not covered: ${series(named, "and")}.`,
    fix: "If agents write these, add them under `documents` in the config. If not, add them to `ignore`.",
  };
}

/** How much of what agents seem to write here the policy reads, and what escapes it. */
export async function coverageOf(workspace: Workspace, policy: Policy, read: readonly string[]) {
  const signs = await loadSigns(policy);
  const covered = new Set(read);
  const others = (await workspace.workTree.list()).filter((path) => !covered.has(path));
  const uncovered = await likelyUncovered(workspace, policy, signs, others);
  const likely = covered.size + uncovered.length;
  const gaps: Gap[] = [
    ...(uncovered.length > 0 ? [uncoveredGap(uncovered)] : []),
    ...(await unseenByGit(workspace, policy, signs)),
  ];
  return {
    likely,
    summary: `Covered: ${figure(covered.size)} of ${count(likely, "likely agent document")}.`,
    gaps,
  };
}
