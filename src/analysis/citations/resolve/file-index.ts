import { groupBy, remember } from "../../../core/objects.js";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import { nameOf, stemOf } from "../file-names.js";

/** Reading a file can be an API request. */
const MAX_SHALLOWEST = 12;
const ELLIPSIS = /(?:^|\/)(?:\.{3}|…)\//;
/** A few scans of the paths cost less than a table of all their names. */
const MAX_SCANS = 24;
/** Each of these reads every path. */
const MAX_NAME_SEARCHES = 1000;

const isAscii = (text: string) => !/[^ -~]/.test(text);
const composed = (text: string) => (isAscii(text) ? text : text.normalize());

/** Ways to search a tree's paths. Each table is built on first use, since most paths are exact. */
export class FileIndex {
  readonly paths: ReadonlySet<string>;
  readonly #list: readonly string[];
  #byName: Map<string, string[]> | undefined;
  #byLowerName: Map<string, string[]> | undefined;
  #names: string[] | undefined;
  readonly #scanned = new Map<string, readonly string[]>();
  #folders: Set<string> | undefined;
  #folderNames: Set<string> | undefined;
  #numbered: Map<string, string[]> | undefined;
  #extensions: Set<string> | undefined;
  readonly #tails = new Map<string, readonly string[]>();
  readonly #around = new Map<string, readonly string[]>();
  readonly #shallowest = new Map<string, readonly string[]>();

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

  endingInAnyCase(written: string): readonly string[] {
    this.#byLowerName ??= groupBy(this.paths, (path) => nameOf(path).toLowerCase());
    const tail = `/${written.toLowerCase()}`;
    return (this.#byLowerName.get(nameOf(tail)) ?? []).filter((path) =>
      `/${path.toLowerCase()}`.endsWith(tail),
    );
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

  /** The files that have this name after a number, as `02-PLAN.md` has `PLAN.md`. */
  numbered(name: string): readonly string[] {
    this.#numbered ??= groupBy(
      this.paths,
      (path) => /^\d[\d.-]*[-_](.+)/.exec(nameOf(path))?.[1]?.toLowerCase() ?? "",
    );
    return this.#numbered.get(name.toLowerCase()) ?? [];
  }

  /** The files whose name starts and ends so, with something between. */
  namedAround(start: string, end: string): readonly string[] {
    return remember(this.#around, `${start}/${end}`, () =>
      this.#around.size > MAX_NAME_SEARCHES
        ? []
        : this.#list.filter((path) => {
            const name = path.endsWith(end) ? nameOf(path) : "";
            return name.length > start.length + end.length && name.startsWith(start);
          }),
    );
  }

  hasExtension(extension: string): boolean {
    if (extension === "") return false;
    this.#extensions ??= new Set(this.#allNames.map((name) => name.slice(stemOf(name).length + 1)));
    return this.#extensions.has(extension);
  }

  /** The files directly in any folder whose path ends so, in any letter case. */
  inFolderEnding(tail: string): readonly string[] {
    const wanted = tail.toLowerCase();
    if (wanted === "") return this.#list;
    return this.#list.filter((path) => `/${path}`.toLowerCase().endsWith(wanted, path.lastIndexOf("/") + 1));
  }
}

const indexes = new WeakMap<ReadonlySet<string>, FileIndex>();

export function* indexOf(tree: Tree): Work<FileIndex> {
  const paths = yield* tree.paths();
  return remember(indexes, paths, () => new FileIndex(paths));
}
