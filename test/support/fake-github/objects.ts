import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

export type Entry = { mode: string; sha: string };
export type Commit = {
  sha: string;
  tree: string;
  parents: string[];
  message: string;
  author: string;
  time: number;
};
/** New entries by path; null deletes. */
export type Edits = Map<string, Entry | null>;

export const MODE = {
  file: "100644",
  executable: "100755",
  symlink: "120000",
  submodule: "160000",
  tree: "040000",
};
const FIRST_COMMIT_TIME = Date.UTC(2026, 0, 1) / 1000;

/**
 * The objects that a repository shares with its forks. They are written as git's loose objects, so git
 * can diff and clone them, and kept in memory, so that committing and serving start no process.
 */
export class Objects {
  readonly blobs = new Map<string, Buffer>();
  readonly trees = new Map<string, Map<string, Entry>>();
  readonly commits = new Map<string, Commit>();
  readonly gitDir: string;

  constructor(gitDir: string) {
    this.gitDir = gitDir;
  }

  addBlob(content: string | Uint8Array) {
    const bytes = Buffer.from(content);
    const sha = this.#write("blob", bytes);
    this.blobs.set(sha, bytes);
    return sha;
  }

  addCommit(parents: string[], edits: Edits, message: string, author: string) {
    const tree = this.#editTree(parents[0] && this.commit(parents[0]).tree, edits);
    // A counter stands in for the clock, so ids are repeatable and time orders the history.
    const time = FIRST_COMMIT_TIME + this.commits.size;
    const signature = `${author} <${author}@example.com> ${time} +0000`;
    const header = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`)].join("\n");
    const sha = this.#write(
      "commit",
      Buffer.from(`${header}\nauthor ${signature}\ncommitter ${signature}\n\n${message}\n`),
    );
    this.commits.set(sha, { sha, tree, parents, message, author, time });
    return sha;
  }

  commit(sha: string) {
    const commit = this.commits.get(sha);
    if (!commit) throw new Error(`No commit ${sha}`);
    return commit;
  }

  entry(commit: string | undefined, path: string) {
    let entry: Entry | undefined = commit ? { mode: MODE.tree, sha: this.commit(commit).tree } : undefined;
    for (const name of path.split("/")) entry = entry && this.trees.get(entry.sha)?.get(name);
    return entry;
  }

  *walk(tree: string, recursive: boolean, prefix = ""): Generator<Entry & { path: string }> {
    for (const [name, entry] of this.trees.get(tree) ?? []) {
      yield { path: prefix + name, ...entry };
      if (recursive && entry.mode === MODE.tree) yield* this.walk(entry.sha, true, `${prefix}${name}/`);
    }
  }

  /** A commit and its ancestors. */
  history(sha: string) {
    const seen = new Set([sha]);
    for (const next of seen) for (const parent of this.commit(next).parents) seen.add(parent);
    return seen;
  }

  /** `git log -- path`, newest first. Of a merge that took the path from one side, only that side counts. */
  log(sha: string, path?: string) {
    const idAt = (commit?: string) => (path ? this.entry(commit, path)?.sha : commit);
    const [seen, changing] = [new Set([sha]), [] as Commit[]];
    for (const next of seen) {
      const commit = this.commit(next);
      const same = commit.parents.find((parent) => idAt(parent) === idAt(next));
      if (!same && (commit.parents.length > 0 || idAt(next))) changing.push(commit);
      for (const parent of same ? [same] : commit.parents) seen.add(parent);
    }
    return changing.sort((a, b) => b.time - a.time);
  }

  /** `base..head`, oldest first. */
  range(base: string, head: string) {
    const known = this.history(base);
    const added = [...this.history(head)].filter((sha) => !known.has(sha));
    return added.map((sha) => this.commit(sha)).sort((a, b) => a.time - b.time);
  }

  mergeBase(left: string, right: string) {
    const known = this.history(left);
    const common = [...this.history(right)].filter((sha) => known.has(sha));
    return common.sort((a, b) => this.commit(b).time - this.commit(a).time)[0];
  }

  #editTree(tree: string | undefined, edits: Edits): string {
    const entries = new Map(this.trees.get(tree ?? ""));
    const folders = new Map<string, Edits>();
    for (const [path, entry] of edits) {
      const [name = "", ...rest] = path.split("/");
      if (rest.length > 0) folders.set(name, (folders.get(name) ?? new Map()).set(rest.join("/"), entry));
      else if (entry) entries.set(name, entry);
      else entries.delete(name);
    }
    for (const [name, inner] of folders) {
      const sha = this.#editTree(entries.get(name)?.sha, inner);
      if (this.trees.get(sha)?.size) entries.set(name, { mode: MODE.tree, sha });
      else if (entries.get(name)?.mode === MODE.tree) entries.delete(name);
    }
    return this.#addTree(entries);
  }

  #addTree(entries: Map<string, Entry>) {
    const sorted = [...entries]
      .map(([name, entry]) => ({
        name,
        entry,
        key: Buffer.from(entry.mode === MODE.tree ? `${name}/` : name),
      }))
      .sort((a, b) => Buffer.compare(a.key, b.key));
    const rows = sorted.flatMap(({ name, entry }) => [
      Buffer.from(`${Number(entry.mode)} ${name}\0`),
      Buffer.from(entry.sha, "hex"),
    ]);
    const sha = this.#write("tree", Buffer.concat(rows));
    this.trees.set(sha, new Map(sorted.map(({ name, entry }) => [name, entry])));
    return sha;
  }

  #write(type: string, content: Buffer) {
    const object = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
    const sha = createHash("sha1").update(object).digest("hex");
    if (this.blobs.has(sha) || this.trees.has(sha)) return sha;
    const folder = join(this.gitDir, "objects", sha.slice(0, 2));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, sha.slice(2)), deflateSync(object, { level: 1 }));
    return sha;
  }
}
