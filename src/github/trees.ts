import { remember } from "../core/objects.js";
import type { Api } from "./api.js";

/** Past this many requests for single folders, listing everything is the cheaper way. */
const MAX_FOLDER_REQUESTS = 40;
/** One folder among this many is likely to be small, so one request fetches all its levels. */
const MANY_FOLDERS = 20;

export interface TreeEntry {
  path: string;
  mode: string;
  type: "blob" | "tree" | "commit";
  sha: string;
  size?: number;
}

/** By name. An entry's `path` is its name. */
type Entries = Map<string, TreeEntry>;

const NOTHING: ReadonlyMap<string, TreeEntry> = new Map();

const subfolders = (entries: Entries) => [...entries.values()].filter(({ type }) => type === "tree");

/** A repository's folders, each fetched when it is first needed, and once however many commits hold it. */
export class Trees {
  readonly #api: Api;
  /** By the id of a tree, or of a commit for its root. */
  readonly #folders = new Map<string, Promise<Entries>>();
  readonly #wholes = new Map<string, Promise<boolean>>();
  readonly #folderCounts = new WeakMap<Entries, number>();
  /** The paths at which GitHub cut a listing short. In another commit they are no smaller. */
  readonly #tooLarge = new Set<string>();
  #folderRequests = 0;

  constructor(api: Api) {
    this.#api = api;
  }

  /** What is directly in a folder. The root is "". */
  folder(commit: string, path: string): Promise<ReadonlyMap<string, TreeEntry>> {
    return this.#descend(commit, path === "" ? [] : path.split("/"), false);
  }

  async #descend(commit: string, names: string[], inBulk: boolean): Promise<ReadonlyMap<string, TreeEntry>> {
    let [tree, isLikelySmall] = [commit, false];
    for (let depth = 0; ; depth++) {
      const isNew = !this.#folders.has(tree);
      if (isNew && !inBulk && this.#folderRequests >= MAX_FOLDER_REQUESTS)
        return this.#descend(commit, names, true);
      const name = names[depth];
      if (inBulk || (isNew && isLikelySmall && name !== undefined))
        await this.#fetchWhole(tree, names.slice(0, depth).join("/"));
      const entries = await this.#open(tree);
      if (name === undefined) return entries;
      const entry = entries.get(name);
      if (entry?.type !== "tree") return NOTHING;
      [tree, isLikelySmall] = [entry.sha, this.#countFolders(entries) >= MANY_FOLDERS];
    }
  }

  /** Everything but folders. Where GitHub cuts a listing short, each subfolder is listed by itself. */
  async files(tree: string, path = ""): Promise<TreeEntry[]> {
    await this.#fetchWhole(tree, path);
    const prefix = path && `${path}/`;
    const entries = await this.#open(tree);
    const nested = await Promise.all(
      subfolders(entries).map(({ sha, path }) => this.files(sha, prefix + path)),
    );
    let next = 0;
    return Array.from(entries.values()).flatMap((entry) =>
      entry.type === "tree" ? (nested[next++] ?? []) : { ...entry, path: prefix + entry.path },
    );
  }

  /** The files that two commits do not have alike, as each has them. Folders that are alike are not opened. */
  async differing(
    earlier: string,
    later: string,
    path = "",
  ): Promise<Record<"before" | "after", TreeEntry[]>> {
    const [old, now] = await Promise.all([this.folder(earlier, path), this.folder(later, path)]);
    const prefix = path && `${path}/`;
    const names = [...new Set([...now.keys(), ...old.keys()])].filter(
      (name) => old.get(name)?.sha !== now.get(name)?.sha || old.get(name)?.mode !== now.get(name)?.mode,
    );
    const filesAt = async (commit: string, entry: TreeEntry | undefined) => {
      if (entry?.type === "tree") {
        // A change can add any number of folders, so they count as requests for single ones do.
        if (!this.#wholes.has(entry.sha) && ++this.#folderRequests > MAX_FOLDER_REQUESTS)
          await this.#descend(commit, `${prefix}${entry.path}`.split("/"), true);
        return this.files(entry.sha, prefix + entry.path);
      }
      return entry ? [{ ...entry, path: prefix + entry.path }] : [];
    };
    const parts = await Promise.all(
      names.map(async (name) => {
        const [from, to] = [old.get(name), now.get(name)];
        if (from?.type === "tree" && to?.type === "tree")
          return this.differing(earlier, later, prefix + name);
        const [before, after] = await Promise.all([filesAt(earlier, from), filesAt(later, to)]);
        return { before, after };
      }),
    );
    return { before: parts.flatMap(({ before }) => before), after: parts.flatMap(({ after }) => after) };
  }

  #countFolders(entries: Entries): number {
    return remember(this.#folderCounts, entries, () => subfolders(entries).length);
  }

  #open(tree: string): Promise<Entries> {
    return remember(this.#folders, tree, async () => {
      this.#folderRequests++;
      const { entries, truncated } = await this.#request(tree);
      if (truncated) throw new Error("A folder has more entries than GitHub's API will list.");
      return new Map(entries.map((entry) => [entry.path, entry]));
    });
  }

  /** Fetches a tree with all the folders under it, if one request can. */
  #fetchWhole(tree: string, path: string): Promise<boolean> {
    return remember(this.#wholes, tree, async () => {
      if (this.#tooLarge.has(path)) return false;
      const { entries, truncated } = await this.#request(tree, { recursive: "1" });
      if (truncated) this.#tooLarge.add(path);
      else this.#keep(tree, entries);
      return !truncated;
    });
  }

  #keep(root: string, listed: TreeEntry[]): void {
    const byPath = new Map<string, Entries>();
    const at = (path: string) => remember(byPath, path, (): Entries => new Map());
    this.#folders.set(root, Promise.resolve(at("")));
    for (const entry of listed) {
      const cut = entry.path.lastIndexOf("/");
      if (entry.type === "tree") {
        this.#folders.set(entry.sha, Promise.resolve(at(entry.path)));
        this.#wholes.set(entry.sha, Promise.resolve(true));
      }
      const name = entry.path.slice(cut + 1);
      at(entry.path.slice(0, Math.max(0, cut))).set(name, { ...entry, path: name });
    }
  }

  async #request(tree_sha: string, options = {}) {
    const { tree, truncated } = await this.#api.send<{ tree: TreeEntry[]; truncated: boolean }>(
      "GET git/trees/{tree_sha}",
      { tree_sha, ...options },
    );
    const entries = truncated
      ? []
      : tree.map(({ path, mode, type, sha, size }) => ({ path, mode, type, sha, size }));
    return { entries, truncated };
  }
}
