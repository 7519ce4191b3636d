import { remember } from "../core/objects.js";
import type { Entry, History, Snapshot } from "../core/snapshot.js";
import { type Api, instead, unless } from "./api.js";

/** Each costs a request, and a document can name any number. */
const MAX_COMMIT_LOOKUPS = 30;

export interface TreeEntry {
  path: string;
  mode: string;
  type: "blob" | "tree" | "commit";
  sha: string;
  size?: number;
}

interface Listing {
  entries: Map<string, TreeEntry>;
  truncated: boolean;
}

const entryOf = ({ type, mode, size = 0 }: TreeEntry): Entry => ({
  type: type === "commit" ? "submodule" : mode === "120000" ? "symlink" : "file",
  size,
});

/** A repository's trees and blobs, each fetched once however many commits hold it. */
export class GitObjects implements History {
  readonly #api: Api;
  readonly #listings = new Map<string, Promise<Listing>>();
  readonly #blobs = new Map<string, Promise<Uint8Array>>();
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #commits = new Map<string, ReturnType<History["commit"]>>();

  constructor(api: Api) {
    this.#api = api;
  }

  snapshot(commit: string): Snapshot {
    return remember(this.#snapshots, commit, (): Snapshot => {
      let paths: Promise<string[]> | undefined;
      return {
        list: () => (paths ??= this.files(commit).then((files) => files.map(({ path }) => path))),
        stat: async (path) => {
          const entry = await this.find(commit, path);
          return entry && entryOf(entry);
        },
        read: async (path) => {
          const entry = await this.find(commit, path);
          if (entry?.type !== "blob") throw new Error(`There is no file at ${path}.`);
          return this.#blob(entry.sha);
        },
      };
    });
  }

  async commit(id: string): Promise<Snapshot | "missing" | "unknown"> {
    const prefix = id.toLowerCase();
    if (!this.#commits.has(prefix) && this.#commits.size >= MAX_COMMIT_LOOKUPS) return "unknown";
    return remember(this.#commits, prefix, async () => {
      const found = await this.#api
        .send<{ sha: string }>("GET commits/{ref}", { ref: prefix, per_page: 1 })
        .catch(unless(404, 422))
        .catch(instead("unknown", 403));
      if (found === "unknown") return found;
      // The route also resolves a branch whose name looks like an id.
      return found?.sha.startsWith(prefix) ? this.snapshot(found.sha) : "missing";
    });
  }

  /** Everything but folders. Where GitHub cuts a listing short, each subfolder is listed by itself. */
  async files(tree: string): Promise<TreeEntry[]> {
    const whole = await this.#listing(tree, true);
    if (!whole.truncated) return [...whole.entries.values()].filter(({ type }) => type !== "tree");
    const parts = [...(await this.#folder(tree)).values()].map(async (entry) => {
      if (entry.type !== "tree") return [entry];
      return (await this.files(entry.sha)).map((file) => ({ ...file, path: `${entry.path}/${file.path}` }));
    });
    return (await Promise.all(parts)).flat();
  }

  async find(tree: string, path: string): Promise<TreeEntry | undefined> {
    const { entries, truncated } = await this.#listing(tree, true);
    let entry = entries.get(path);
    if (!entry && truncated) {
      const [first = "", ...rest] = path.split("/");
      entry = (await this.#folder(tree)).get(first);
      if (rest.length > 0) return entry?.type === "tree" ? this.find(entry.sha, rest.join("/")) : undefined;
    }
    return entry?.type === "tree" ? undefined : entry;
  }

  async #folder(tree: string): Promise<Listing["entries"]> {
    const { entries, truncated } = await this.#listing(tree, false);
    if (truncated) throw new Error("A folder has more entries than GitHub's API will list.");
    return entries;
  }

  #listing(tree_sha: string, recursive: boolean): Promise<Listing> {
    return remember(this.#listings, `${tree_sha} ${recursive}`, async () => {
      const { tree, truncated } = await this.#api.send<{ tree: TreeEntry[]; truncated: boolean }>(
        "GET git/trees/{tree_sha}",
        { tree_sha, ...(recursive && { recursive: "1" }) },
      );
      const entries = new Map<string, TreeEntry>();
      for (const { path, mode, type, sha, size } of tree) entries.set(path, { path, mode, type, sha, size });
      return { entries, truncated };
    });
  }

  #blob(file_sha: string): Promise<Uint8Array> {
    return remember(this.#blobs, file_sha, async () => {
      const { content } = await this.#api.send<{ content: string }>("GET git/blobs/{file_sha}", { file_sha });
      return Buffer.from(content, "base64");
    });
  }
}
