import { posix } from "node:path";
import { remember } from "../../../core/objects.js";
import { once, type Work } from "../../../core/work.js";
import { foldersOf } from "../file-names.js";
import { type FileIndex, indexOf } from "./file-index.js";
import type { Scope } from "./locate.js";

const ignoreLibrary = once(() => import("ignore"));
const compiled = new WeakMap<object, { ignores(path: string): boolean }>();

/** Reads the repository's own ignore files, so a run with a checkout and a run without one agree. */
export function* isIgnored(path: string, index: FileIndex, scope: Scope): Work<boolean> {
  const spelling = posix.join(".", path);
  const rooted = [spelling, ...scope.settings.roots.map((root) => posix.join(".", root, path))];
  if (path.startsWith(".")) rooted.push(posix.join(posix.dirname(scope.document.path), path));
  const above = rooted
    .flatMap((one) => ["", ...foldersOf(one)])
    .map((folder) => posix.join(folder, ".gitignore"));
  const trusted = yield* indexOf(scope.trusted);
  // A path may start from a package's folder, so that package's ignore file applies as well.
  const others = index.hasFolder(path.split("/")[0] ?? "") ? [] : trusted.shallowest([".gitignore"]);
  const files = yield* scope.trusted.read(
    new Set([...above, ...others].filter((one) => trusted.paths.has(one))),
  );
  if (files.size === 0) return false;
  const { default: ignore } = yield* ignoreLibrary();
  return Array.from(files).some(([at, file]) => {
    if (file.type !== "text") return false;
    const rules = remember(compiled, file, () => ignore({ ignorecase: false }).add(file.text));
    const folder = at.slice(0, -".gitignore".length);
    const inside = rooted.filter((one) => one.startsWith(folder)).map((one) => one.slice(folder.length));
    // A folder that ignores every file of a type says nothing about a path that may lie elsewhere.
    const guessed =
      others.includes(at) && !rules.ignores(`any/thing${posix.extname(path)}`) ? [spelling] : [];
    return [...inside, ...guessed].some((one) => ignore.isPathValid(one) && rules.ignores(one));
  });
}
