import { posix } from "node:path";
import { fileLists } from "virtual:citations";
import { groupBy, remember } from "../../../core/objects.js";
import type { Change } from "../../../core/snapshot.js";
import { anyOf } from "../../../core/words.js";
import { foldersOf } from "../file-names.js";

/** A file that a change moves or deletes, or a folder that such files were in. */
export interface Departure {
  from: string;
  /** Undefined if it was deleted, or a folder's files went different ways. */
  to: string | undefined;
  isFolder: boolean;
}

/** Git keeps no empty folder, so `plans/active` vanishes whenever its last plan is finished. */
const QUEUE = new RegExp(`(?:^|/)${anyOf(fileLists.queueFolders)}$`, "i");

function folderDeparture(from: string, files: readonly Departure[]): Departure {
  const targets = new Set(
    files.flatMap((file) => {
      if (file.to === undefined) return [];
      const rest = file.from.slice(from.length);
      return file.to.endsWith(rest) ? file.to.slice(0, -rest.length) : undefined;
    }),
  );
  return { from, to: targets.size === 1 ? [...targets][0] : undefined, isFolder: true };
}

const indexes = new WeakMap<readonly Change[], ReadonlyMap<string, Departure[]>>();

/** By their last name. A folder is listed even if it keeps other files, so look for it at the head. */
export const departuresIn = (changes: readonly Change[]): ReadonlyMap<string, readonly Departure[]> =>
  remember(indexes, changes, () => {
    const files = changes.flatMap(({ path, status, previousPath }): Departure[] => {
      if (status === "removed") return [{ from: path, to: undefined, isFolder: false }];
      return status === "renamed" && previousPath ? [{ from: previousPath, to: path, isFolder: false }] : [];
    });
    const inFolders = groupBy(
      files.flatMap((file) => foldersOf(file.from).map((folder) => ({ folder, file }))),
      ({ folder }) => folder,
    );
    const folders = [...inFolders]
      .filter(([folder]) => !QUEUE.test(folder))
      .map(([folder, inside]) =>
        folderDeparture(
          folder,
          inside.map(({ file }) => file),
        ),
      );
    return groupBy([...files, ...folders], ({ from }) => posix.basename(from).normalize());
  });
