import { createHash } from "node:crypto";
import { remember } from "../core/objects.js";

export interface TreeEntry {
  path: string;
  mode: string;
  type: "blob" | "tree" | "commit";
  sha: string;
  size?: number;
}

/** A folder's entries by name. An entry's `path` is its name. */
export type Entries = Map<string, TreeEntry>;

interface ListedFolder {
  id: string;
  entries: Entries;
  /** Whether every folder under it is listed too. */
  isWhole: boolean;
}

/** Without the address that GitHub adds, which is half of an entry's size. */
export const entryNamed = (path: string, { mode, type, sha, size }: TreeEntry): TreeEntry => ({
  path,
  mode,
  type,
  sha,
  size,
});

/** The id that git gives a tree of exactly these entries. */
function idOf(entries: Entries): string {
  const body = Buffer.concat(
    Array.from(entries.values()).flatMap(({ mode, path, sha }) => [
      Buffer.from(`${mode.replace(/^0/, "")} ${path}\0`),
      Buffer.from(sha, "hex"),
    ]),
  );
  return createHash("sha1").update(`tree ${body.length}\0`).update(body).digest("hex");
}

/**
 * The folders in a recursive listing. `root` is the tree's id, or undefined if the listing was cut short.
 * GitHub does not say what it cuts, so then a folder counts only if its entries add up to its id.
 */
export function foldersIn(listed: readonly TreeEntry[], root: string | undefined): ListedFolder[] {
  const byPath = new Map<string, Entries>();
  const at = (path: string) => remember(byPath, path, (): Entries => new Map());
  for (const entry of listed) {
    const cut = entry.path.lastIndexOf("/");
    const name = entry.path.slice(cut + 1);
    at(entry.path.slice(0, Math.max(0, cut))).set(name, entryNamed(name, entry));
  }
  const folders: ListedFolder[] = root ? [{ id: root, entries: at(""), isWhole: true }] : [];
  const whole = new Set<string>();
  const innermostFirst = listed
    .filter(({ type }) => type === "tree")
    .sort((a, b) => b.path.length - a.path.length);
  for (const { path, sha: id } of innermostFirst) {
    const entries = at(path);
    if (!root && idOf(entries) !== id) continue;
    const isWhole = Array.from(entries.values()).every(({ type, sha }) => type !== "tree" || whole.has(sha));
    if (isWhole) whole.add(id);
    folders.push({ id, entries, isWhole });
  }
  return folders;
}
