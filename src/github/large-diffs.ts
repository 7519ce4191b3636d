import { groupBy } from "../core/objects.js";
import type { Change } from "../core/snapshot.js";
import { type Api, ApiError } from "./api.js";
import type { TreeEntry } from "./tree-listing.js";

/** GitHub gives up on a large diff with one of these, or does not answer at all. */
const isTooMuch = (error: unknown): boolean =>
  error instanceof ApiError &&
  (error.status === 422 || (error.isTransient && error.retryAfter === undefined));

/** Undefined if GitHub cannot make the diff. There is another way, so that is no outage. */
export async function unlessTooMuch<T>(api: Api, request: Promise<T>): Promise<T | undefined> {
  const { outage } = api;
  try {
    return await request;
  } catch (error) {
    if (!isTooMuch(error)) throw error;
    if (api.outage === error) api.outage = outage;
    return undefined;
  }
}

/** The changes between two sets of files. Without a hint, only an unedited file is known to be renamed. */
export function differences(before: TreeEntry[], after: TreeEntry[], hints: Change[]): Change[] {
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
