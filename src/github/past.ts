import { remember } from "../core/objects.js";
import { type Change, MAX_PAST_COMMITS, type Past, type Snapshot } from "../core/snapshot.js";
import { MAX_READ_BYTES } from "../core/tree.js";
import { type Api, instead } from "./api.js";
import { type ChangedFile, changeOf } from "./changed-file.js";
import { differences, unlessTooMuch } from "./large-diffs.js";
import type { Trees } from "./trees.js";

/** The engine bounds a document's look-ups. This bounds a run's, which share an hourly quota. */
const MAX_LOOKUPS = 120;
const REFUSALS = [403, 404, 409, 422];

async function changesBy(api: Api, trees: Trees, ref: string): Promise<Change[]> {
  const commit = await unlessTooMuch(api, api.send<{ files?: ChangedFile[] }>("GET commits/{ref}", { ref }));
  if (commit) return commit.files?.map(changeOf) ?? [];
  const { parents } = await api.send<{ parents: { sha: string }[] }>("GET git/commits/{commit_sha}", {
    commit_sha: ref,
  });
  if (!parents[0]) return [];
  const { before, after } = await trees.differing(parents[0].sha, ref);
  return differences(before, after, []);
}

/** The histories of a repository's commits, for one run. */
export function githubPasts(
  api: Api,
  trees: Trees,
  snapshotOf: (commit: string) => Snapshot,
): (tip: string) => Past {
  const answers = new Map<string, Promise<unknown>>();
  function lookUp<T>(key: string, nothing: T, ask: () => Promise<T>): Promise<T> {
    if (!answers.has(key) && answers.size >= MAX_LOOKUPS) return Promise.resolve(nothing);
    return remember(answers, key, () => ask().catch(instead(nothing, ...REFUSALS))) as Promise<T>;
  }
  return (tip) => ({
    commits: (path) =>
      lookUp<string[]>(`commits ${tip} ${path}`, [], async () => {
        const query = { sha: tip, ...(path && { path }), per_page: MAX_PAST_COMMITS };
        return (await api.send<{ sha: string }[]>("GET commits", query)).map(({ sha }) => sha);
      }),
    read: (commit, path) =>
      lookUp(`read ${commit} ${path}`, undefined, async () => {
        const entry = await snapshotOf(commit).stat(path);
        const isReadable = entry && entry.type !== "submodule" && entry.size <= MAX_READ_BYTES;
        return isReadable ? snapshotOf(commit).read(path) : undefined;
      }),
    list: (commit) => lookUp<readonly string[]>(`list ${commit}`, [], () => snapshotOf(commit).list()),
    changes: (ref) => lookUp<Change[]>(`changes ${ref}`, [], () => changesBy(api, trees, ref)),
  });
}
