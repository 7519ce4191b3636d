import { groupBy } from "../core/objects.js";
import type { Change } from "../core/snapshot.js";
import { type Api, ApiError, unless } from "./api.js";
import { type ChangedFile, changeOf } from "./changed-file.js";
import { findMergeBase } from "./merge-base.js";
import type { PullRequest, Session } from "./session.js";
import type { TreeEntry } from "./tree-listing.js";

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

/** GitHub gives up on a large diff with one of these, or does not answer at all. */
const isTooMuch = (error: unknown): boolean =>
  error instanceof ApiError &&
  (error.status === 422 || (error.isTransient && error.retryAfter === undefined));

/** Undefined if GitHub cannot make the diff. There is another way, so that is no outage. */
async function unlessTooMuch<T>(api: Api, request: Promise<T>): Promise<T | undefined> {
  const { outage } = api;
  try {
    return await request;
  } catch (error) {
    if (!isTooMuch(error)) throw error;
    if (api.outage === error) api.outage = outage;
    return undefined;
  }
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

function differences(before: TreeEntry[], after: TreeEntry[], hints: Change[]): Change[] {
  const earlier = new Map(before.map((entry) => [entry.path, entry]));
  const kept = new Set(after.map(({ path }) => path));
  const gone = before.filter(({ path }) => !kept.has(path));
  const removed = new Set(gone.map(({ path }) => path));
  const hinted = new Map(hints.map(({ path, previousPath }) => [path, previousPath]));
  const claimed = new Set(hinted.values());
  const unclaimedByBlob = groupBy(
    gone.filter(({ path }) => !claimed.has(path)),
    ({ sha }) => sha,
  );
  const changes = after.flatMap(({ path, sha, mode }): Change[] => {
    const old = earlier.get(path);
    if (old) return old.sha === sha && old.mode === mode ? [] : [{ path, status: "modified" }];
    const previousPath = hinted.get(path) ?? unclaimedByBlob.get(sha)?.pop()?.path;
    const renamed = previousPath !== undefined && removed.delete(previousPath);
    return [renamed ? { path, status: "renamed", previousPath } : { path, status: "added" }];
  });
  return [...changes, ...[...removed].map((path): Change => ({ path, status: "removed" }))];
}
