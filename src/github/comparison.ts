import type { Change } from "../core/snapshot.js";
import { unless } from "./api.js";
import { type ChangedFile, changeOf } from "./changed-file.js";
import { differences, unlessTooMuch } from "./large-diffs.js";
import { findMergeBase } from "./merge-base.js";
import type { PullRequest, Session } from "./session.js";

/** A comparison lists no more than this, and does not say when it stopped short. */
const MAX_COMPARED_FILES = 300;

interface Compared {
  merge_base_commit: { sha: string };
  files?: ChangedFile[];
}

export interface Comparison {
  mergeBase: string;
  changes: Change[];
}

/** The changes from the merge base of two commits to the second. */
export async function compare(
  session: Session,
  base: string,
  head: string,
  pull?: PullRequest,
): Promise<Comparison> {
  const { api, objects } = session;
  const { merge_base_commit, files } =
    (await unlessTooMuch(
      api,
      api.send<Compared>("GET compare/{basehead}", { basehead: `${base}...${head}` }),
    )) ?? {};
  // The base as the pull request last saw it is fewer commits away than its tip.
  const nearBase = pull?.head.sha === head ? (pull.base.sha ?? base) : base;
  const mergeBase = merge_base_commit?.sha ?? (await findMergeBase(api, nearBase, head));
  const isWhole = files && files.length < MAX_COMPARED_FILES && files.length >= (pull?.changed_files ?? 0);
  if (isWhole) return { mergeBase, changes: files.map(changeOf) };

  const { before, after } = await objects.trees.differing(mergeBase, head);
  const kept = new Set(after.map(({ path }) => path));
  const mayHaveRenames = pull !== undefined && before.some(({ path }) => !kept.has(path));
  // A pull request lists ten times as many files. Its list may be cut short too, so it only hints at renames.
  const listed = mayHaveRenames
    ? await unlessTooMuch(
        api,
        api.list<ChangedFile>("GET pulls/{pull_number}/files", { pull_number: pull.number }),
      ).catch(unless(403, 404))
    : undefined;
  const hints = listed ?? files ?? [];
  return { mergeBase, changes: differences(before, after, hints.map(changeOf)) };
}
