import { remember } from "../core/objects.js";
import type { Change, Entry, History, Snapshot } from "../core/snapshot.js";
import { reasonOf } from "../core/words.js";
import { type Api, instead, unless } from "./api.js";
import { archiveSearch } from "./archive.js";
import { unlessTooMuch } from "./large-diffs.js";
import { githubPasts } from "./past.js";
import type { TreeEntry } from "./tree-listing.js";
import { Trees } from "./trees.js";

/** Each costs a request, and a document can name any number. */
const MAX_COMMIT_LOOKUPS = 30;

const entryOf = ({ type, mode, size = 0 }: TreeEntry): Entry => ({
  type: type === "commit" ? "submodule" : mode === "120000" ? "symlink" : "file",
  size,
});

/** The reply for one commit holds its diff, which GitHub may fail to make. A list of commits holds none. */
async function findCommit(api: Api, ref: string): Promise<{ sha: string } | undefined> {
  const whole = api
    .send<{ sha: string }>("GET commits/{ref}", { ref, per_page: 1 })
    .catch((error: unknown) => {
      if (/no commit found/i.test(reasonOf(error))) return "missing" as const;
      throw error;
    });
  const found = await unlessTooMuch(api, whole);
  if (found === "missing") return undefined;
  return found ?? (await api.send<{ sha: string }[]>("GET commits", { sha: ref, per_page: 1 }))[0];
}

/** A repository's trees and blobs, each fetched once however many commits hold it. */
export class GitObjects implements History {
  readonly #api: Api;
  readonly trees: Trees;
  readonly #pastOf: ReturnType<typeof githubPasts>;
  readonly #blobs = new Map<string, Promise<Uint8Array>>();
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #commits = new Map<string, ReturnType<History["commit"]>>();

  constructor(api: Api) {
    this.#api = api;
    this.trees = new Trees(api);
    this.#pastOf = githubPasts(api, this.trees, (commit) => this.snapshot(commit));
  }

  snapshot(commit: string): Snapshot {
    return remember(this.#snapshots, commit, (): Snapshot => {
      let paths: Promise<string[]> | undefined;
      const read = async (path: string) => {
        const entry = await this.find(commit, path);
        if (entry?.type !== "blob") throw new Error(`There is no file at ${path}.`);
        return this.#blob(entry.sha);
      };
      return {
        list: () => (paths ??= this.files(commit).then((files) => files.map(({ path }) => path))),
        folder: async (path) =>
          new Map(
            Array.from(await this.trees.folder(commit, path), ([name, { type }]) => [
              name,
              type === "tree" ? "folder" : "file",
            ]),
          ),
        past: async () => this.#pastOf(commit),
        stat: async (path) => {
          const entry = await this.find(commit, path);
          return entry && entryOf(entry);
        },
        read,
        search: archiveSearch(this.#api, { id: commit, files: () => this.files(commit), read }),
      };
    });
  }

  /** A merge base, whose list of files is worked out from the head's and all the changes between them. */
  snapshotBefore(
    head: string,
    { mergeBase, changes }: { mergeBase: string; changes: readonly Change[] },
  ): Snapshot {
    let paths: Promise<string[]> | undefined;
    const list = async () => {
      const changed = new Set(changes.map(({ path }) => path));
      const alike = (await this.snapshot(head).list()).filter((path) => !changed.has(path));
      const earlier = changes.flatMap(({ path, status, previousPath = path }) =>
        status === "added" ? [] : previousPath,
      );
      return [...new Set([...alike, ...earlier])].sort();
    };
    return { ...this.snapshot(mergeBase), list: () => (paths ??= list()) };
  }

  async commit(id: string): Promise<Snapshot | "missing" | "unknown"> {
    const prefix = id.toLowerCase();
    if (!this.#commits.has(prefix) && this.#commits.size >= MAX_COMMIT_LOOKUPS) return "unknown";
    return remember(this.#commits, prefix, async () => {
      const found = await findCommit(this.#api, prefix)
        .catch(unless(404, 422))
        .catch(instead("unknown", 403));
      if (found === "unknown") return found;
      // The route also resolves a branch whose name looks like an id.
      return found?.sha.startsWith(prefix) ? this.snapshot(found.sha) : "missing";
    });
  }

  /** Everything but folders. */
  files(commit: string): Promise<TreeEntry[]> {
    return this.trees.files(commit);
  }

  /** Undefined for a folder. The entry's own `path` is only its name. */
  async find(commit: string, path: string): Promise<TreeEntry | undefined> {
    const cut = path.lastIndexOf("/");
    if (path.startsWith("/")) return undefined;
    const entry = (await this.trees.folder(commit, path.slice(0, Math.max(0, cut)))).get(path.slice(cut + 1));
    return entry?.type === "tree" ? undefined : entry;
  }

  #blob(file_sha: string): Promise<Uint8Array> {
    return remember(this.#blobs, file_sha, async () => {
      const { content } = await this.#api.send<{ content: string }>("GET git/blobs/{file_sha}", { file_sha });
      return Buffer.from(content, "base64");
    });
  }
}
