import type { Tree } from "../../core/tree.js";
import type { Work } from "../../core/work.js";
import { foldersOf } from "../citations/file-names.js";

/** On GitHub each folder on the way to a file is a request, and the list of every path is usually one. */
const MAX_FOLDERS = 4;

/** Those of these paths that the tree has. */
export function* findSparingly(tree: Tree, paths: readonly string[]): Work<ReadonlySet<string>> {
  if (new Set(paths.flatMap(foldersOf)).size > MAX_FOLDERS) yield* tree.paths();
  return new Set((yield* tree.find(paths)).keys());
}
