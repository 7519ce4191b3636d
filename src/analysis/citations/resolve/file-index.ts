import { posix } from "node:path";
import { distance } from "fastest-levenshtein";
import { groupBy, remember } from "../../../core/objects.js";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import { nameOf } from "../file-names.js";

/** Reading a file can be an API request. */
const MAX_SHALLOWEST = 12;
const ELLIPSIS = /(?:^|\/)(?:\.{3}|…)\//;
/** A few scans of the paths cost less than a table of all their names. */
const MAX_SCANS = 24;

const stemOf = (name: string) => (name.lastIndexOf(".") > 0 ? name.slice(0, name.lastIndexOf(".")) : name);
const isAscii = (text: string) => !/[^ -~]/.test(text);
const composed = (text: string) => (isAscii(text) ? text : text.normalize());

/** Ways to search a tree's paths. Each table is built on first use, since most paths are exact. */
export class FileIndex {
  readonly paths: ReadonlySet<string>;
  readonly #list: readonly string[];
  #byName: Map<string, string[]> | undefined;
  #names: string[] | undefined;
  readonly #scanned = new Map<string, readonly string[]>();
  #folders: Set<string> | undefined;
  #folderNames: Set<string> | undefined;
  #numbered: Set<string> | undefined;
  #extensions: Set<string> | undefined;
  readonly #tails = new Map<string, readonly string[]>();
  readonly #shallowest = new Map<string, readonly string[]>();
  readonly #nearest = new Map<string, string | undefined>();

  constructor(paths: ReadonlySet<string>) {
    this.paths = paths;
    this.#list = Array.from(paths);
  }

  get #allNames(): readonly string[] {
    this.#names ??= Array.from(this.paths, (path) => nameOf(path).toLowerCase());
    return this.#names;
  }

  get #allFolders(): Set<string> {
    if (this.#folders) return this.#folders;
    const folders = new Set<string>();
    for (const path of this.paths) {
      for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
        if (folders.size === folders.add(path.slice(0, end)).size) break;
      }
    }
    this.#folders = folders;
    return folders;
  }

  named(name: string): readonly string[] {
    if (this.#scanned.size < MAX_SCANS && isAscii(name)) {
      const tail = `/${name}`;
      return remember(this.#scanned, name, () =>
        this.#list.filter((path) => path.endsWith(tail) || path === name),
      );
    }
    this.#byName ??= groupBy(this.paths, (path) => composed(nameOf(path)));
    return this.#byName.get(composed(name)) ?? [];
  }

  /** The files whose path ends in these whole segments. `...` stands for any folders. */
  endingIn(written: string): readonly string[] {
    return remember(this.#tails, written, () => {
      const parts = composed(written).split(ELLIPSIS);
      const tail = `/${parts.pop()}`;
      return this.named(nameOf(written)).filter((path) => {
        const whole = `/${composed(path)}`;
        return whole.endsWith(tail) && parts.every((part) => !part || whole.includes(`/${part}/`));
      });
    });
  }

  /** The few files of these names that are nearest the root. */
  shallowest(names: readonly string[]): readonly string[] {
    return remember(this.#shallowest, names.join("/"), () =>
      names
        .flatMap((name) => this.named(name))
        .sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1))
        .slice(0, MAX_SHALLOWEST),
    );
  }

  hasFolder(path: string): boolean {
    return this.#allFolders.has(path);
  }

  /** At any depth. */
  hasFolderNamed(name: string): boolean {
    this.#folderNames ??= new Set(Array.from(this.#allFolders, nameOf));
    return this.#folderNames.has(name);
  }

  /** Whether a file has this name after a number, as `PLAN.md` in `02-PLAN.md`. */
  hasNumbered(name: string): boolean {
    this.#numbered ??= new Set(this.#allNames.flatMap((one) => /^\d[\d.-]*[-_](.+)/.exec(one)?.[1] ?? []));
    return this.#numbered.has(name.toLowerCase());
  }

  hasExtension(extension: string): boolean {
    if (extension === "") return false;
    this.#extensions ??= new Set(this.#allNames.map((name) => name.slice(stemOf(name).length + 1)));
    return this.#extensions.has(extension);
  }

  /** The real path that a missing one most likely means. */
  nearest(path: string): string | undefined {
    return remember(this.#nearest, path, () => {
      const name = nameOf(path);
      const namesakes = this.named(name);
      const similar = namesakes.length > 0 ? namesakes : this.#similarlyNamed(name);
      const folder = `/${posix.dirname(path)}/`;
      let best: { path: string; cost: number } | undefined;
      for (const candidate of similar) {
        const compared = name === path ? nameOf(candidate) : candidate;
        const cost = distance(path, compared) + (`/${candidate}`.includes(folder) ? 0 : 2);
        if (!best || cost < best.cost || (cost === best.cost && candidate < best.path))
          best = { path: candidate, cost };
      }
      return best?.path;
    });
  }

  #similarlyNamed(name: string): string[] {
    const lower = name.toLowerCase();
    const stem = stemOf(lower);
    const bound = Math.max(2, Math.floor(stem.length / 3));
    const names = this.#allNames;
    return this.#list.filter((_, at) => {
      const other = names[at] ?? "";
      if (other.startsWith(stem) && stemOf(other) === stem) return true;
      return Math.abs(other.length - lower.length) <= bound && distance(lower, other) <= bound;
    });
  }
}

const indexes = new WeakMap<ReadonlySet<string>, FileIndex>();

export function* indexOf(tree: Tree): Work<FileIndex> {
  const paths = yield* tree.paths();
  return remember(indexes, paths, () => new FileIndex(paths));
}
