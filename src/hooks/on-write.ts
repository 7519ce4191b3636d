import { join } from "node:path";
import { isRejected } from "../core/verdict.js";
import { judgeBranch, policyOf } from "../local/branch.js";
import { repositoryPath } from "../local/workspace.js";
import { renderFeedback } from "../render/feedback.js";
import { checkoutAround } from "./checkout.js";
import type { WriteEvent } from "./vendors/event.js";
import { type Answer, checkCommand, type Visit } from "./visit.js";

/** Most writes are to code, and end here without a look at the work tree. */
async function documentsAmong({ cwd, paths }: WriteEvent, { branch }: Visit): Promise<string[]> {
  const { workspace } = branch;
  const inside = paths.flatMap((path) => {
    try {
      return repositoryPath(workspace, cwd, path);
    } catch {
      return [];
    }
  });
  // A submodule or a nested clone is another repository, which a stop does not check either.
  const own = [...new Set(inside)].filter(
    (path) => !workspace.isGit || checkoutAround(join(workspace.root, path)) === workspace.root,
  );
  if (own.length === 0) return [];
  const policy = await policyOf(branch);
  const covered = own.filter((path) => policy.router.covers(path) || policy.files.has(path));
  const entries = await Promise.all(covered.map((path) => workspace.workTree.stat(path)));
  return covered.filter((_, index) => entries[index]);
}

/** Tells the agent of errors while the document is fresh in its mind. No strike is counted. */
export async function onWrite(event: WriteEvent, visit: Visit): Promise<Answer> {
  const paths = await documentsAmong(event, visit);
  if (paths.length === 0) return {};
  if (visit.vendor.namesWriters)
    await visit.log.add({ type: "write", agent: event.subagent?.id ?? "", paths });
  const { verdict } = await judgeBranch(visit.branch, paths);
  if (verdict.verdict === "error") throw new Error(verdict.error);
  const files = verdict.files.filter((file) => isRejected(file) && paths.includes(file.path));
  if (files.length === 0 || verdict.mode === "observe") return {};
  return { objection: await renderFeedback(files, { command: checkCommand(visit.branch) }) };
}
