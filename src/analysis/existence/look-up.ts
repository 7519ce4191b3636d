import { foldersOf } from "../citations/file-names.js";

const MAX_FOLDERS = 4;

/** On GitHub each folder on the way to a file is a request, while the list of every path is usually one. */
export const isCheapToFind = (paths: readonly string[]): boolean =>
  new Set(paths.flatMap(foldersOf)).size <= MAX_FOLDERS;
