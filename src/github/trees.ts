import { foldersOf } from "../analysis/citations/file-names.js";
import { remember } from "../core/objects.js";
import type { Api } from "./api.js";
import { type Entries, entryNamed, foldersIn, type TreeEntry } from "./tree-listing.js";

/** Past this many requests for single folders, listing everything is the cheaper way. */
const MAX_FOLDER_REQUESTS = 40;
/** One folder among this many is likely to be small, so one request fetches all its levels. */
const MANY_FOLDERS = 20;

const NOTHING: ReadonlyMap<string, TreeEntry> = new Map();

const subfolders = (entries: Entries) => [...entries.values()].filter(({ type }) => type === "tree");

/** A repository's folders, each fetched when it is first needed, and once however many commits hold it. */
export class Trees {
  readonly #api: Api;
  /** By the id of a tree, or of a commit for its root. */
  readonly #folders = new Map<string, Promise<Entries>>();
  readonly #wholes = new Map<string, Promise<void>>();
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
    // Two commits are mostly alike, so one request for the only folder that is unread can stand in for the whole.
    if (!this.#folders.has(tree) || (await this.#countUnread(tree)) > 1) await this.#fetchWhole(tree, path);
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

  /** The outermost folders under a tree that no request has been made for. */
  async #countUnread(tree: string): Promise<number> {
    if (this.#wholes.has(tree)) return 0;
    const entries = await this.#folders.get(tree);
    if (!entries) return 1;
    const counts = await Promise.all(subfolders(entries).map(({ sha }) => this.#countUnread(sha)));
    return counts.reduce((sum, count) => sum + count, 0);
  }

  #countFolders(entries: Entries): number {
    return remember(this.#folderCounts, entries, () => subfolders(entries).length);
  }

  #open(tree: string): Promise<Entries> {
    return remember(this.#folders, tree, async () => {
      this.#folderRequests++;
      const { tree: entries, truncated } = await this.#request(tree);
      if (truncated) throw new Error("A folder has more entries than GitHub's API will list.");
      return new Map(entries.map((entry) => [entry.path, entryNamed(entry.path, entry)]));
    });
  }

  /** Fetches a tree with all the folders under it, or with as many as one request gives. */
  #fetchWhole(tree: string, path: string): Promise<void> {
    return remember(this.#wholes, tree, async () => {
      if (this.#tooLarge.has(path)) return;
      const { tree: listed, truncated } = await this.#request(tree, { recursive: "1" });
      if (truncated) this.#noteCut(path, listed);
      for (const folder of foldersIn(listed, truncated ? undefined : tree)) {
        this.#folders.set(folder.id, Promise.resolve(folder.entries));
        if (folder.isWhole) this.#wholes.set(folder.id, Promise.resolve());
      }
    });
  }

  /** A folder that holds most of a listing that was cut short would only be listed again, for little more. */
  #noteCut(path: string, listed: TreeEntry[]): void {
    this.#tooLarge.add(path);
    for (const folder of foldersOf(listed.at(-1)?.path ?? "")) {
      if (listed.filter((entry) => entry.path.startsWith(`${folder}/`)).length > listed.length / 2)
        this.#tooLarge.add(path ? `${path}/${folder}` : folder);
    }
  }

  #request(tree_sha: string, options = {}): Promise<{ tree: TreeEntry[]; truncated: boolean }> {
    return this.#api.readLarge("GET git/trees/{tree_sha}", { tree_sha, ...options });
  }
}
