import { groupBy, remember } from "./objects.js";
import type { Folder, Snapshot } from "./snapshot.js";
import { once, together, type Work } from "./work.js";

/** Which paths a snapshot has. On GitHub the whole list can cost seconds and a hundred megabytes. */
export interface Listing {
  /**
   * Those of these exact paths that are there. It reads only their own folders, so ask it first.
   * A symlink or a submodule is a "file".
   */
  find(paths: Iterable<string>): Work<ReadonlyMap<string, "file" | "folder">>;
  /** The paths of the files directly in a folder. The root is ".". */
  filesIn(folder: string): Work<readonly string[]>;
  /** Every path. The same set on every call, so an index of it can be cached by identity. */
  paths(): Work<ReadonlySet<string>>;
}

const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

function foldersAbove(paths: Iterable<string>): ReadonlySet<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let at = folderOf(path); at !== "" && !folders.has(at); at = folderOf(at)) folders.add(at);
  }
  return folders;
}

function fromPaths(paths: Listing["paths"]): Listing {
  let folders: ReadonlySet<string> | undefined;
  let byFolder: Map<string, string[]> | undefined;
  return {
    paths,
    *find(wanted) {
      const found = new Map<string, "file" | "folder">();
      for (const path of wanted) {
        const all = yield* paths();
        if (all.has(path)) found.set(path, "file");
        else if ((folders ??= foldersAbove(all)).has(path)) found.set(path, "folder");
      }
      return found;
    },
    *filesIn(folder) {
      byFolder ??= groupBy(yield* paths(), folderOf);
      return byFolder.get(folder === "." ? "" : folder) ?? [];
    },
  };
}

function fromFolders(paths: Listing["paths"], load: (folder: string) => Promise<Folder>): Listing {
  const opened = new Map<string, () => Work<Folder>>();
  const open = (folder: string) => remember(opened, folder, () => once(() => load(folder)))();
  function* typeOf(path: string): Work<[string, "file" | "folder"][]> {
    if (path.startsWith("/")) return [];
    const type = (yield* open(folderOf(path))).get(path.slice(path.lastIndexOf("/") + 1));
    return type ? [[path, type]] : [];
  }
  return {
    paths,
    *find(wanted) {
      return new Map((yield* together(Array.from(wanted, typeOf))).flat());
    },
    *filesIn(folder) {
      const prefix = folder === "." ? "" : `${folder}/`;
      const entries = yield* open(prefix.slice(0, -1));
      return Array.from(entries).flatMap(([name, type]) => (type === "file" ? prefix + name : []));
    },
  };
}

export function listingOf(snapshot: Snapshot): Listing {
  const paths = once(async () => new Set(await snapshot.list()));
  return snapshot.folder ? fromFolders(paths, snapshot.folder.bind(snapshot)) : fromPaths(paths);
}
