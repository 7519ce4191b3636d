import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Snapshot } from "../core/snapshot.js";

/**
 * A work tree never follows a link, which could lead out of the repository. This lets it read those
 * of `paths` that lie in a linked folder, and nothing else there.
 */
export function withLinkedFiles(workTree: Snapshot, root: string, paths: readonly string[]): Snapshot {
  const isLinked = (file: string) =>
    existsSync(file) && realpathSync(dirname(file)) !== dirname(file) && lstatSync(file).isFile();
  const linked = new Set(paths.filter((path) => isLinked(join(root, path))));
  if (linked.size === 0) return workTree;
  return {
    ...workTree,
    stat: async (path) =>
      linked.has(path) ? { type: "file", size: lstatSync(join(root, path)).size } : workTree.stat(path),
    read: async (path) => (linked.has(path) ? readFileSync(join(root, path)) : workTree.read(path)),
  };
}
