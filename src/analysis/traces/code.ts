import lists from "virtual:data/repairs/words";
import picomatch from "picomatch";
import { digest } from "../../core/digest.js";
import type { Change } from "../../core/snapshot.js";
import type { Repository, Tree } from "../../core/tree.js";
import { together, type Work } from "../../core/work.js";

/** Each costs two requests on GitHub. */
const MAX_FILES = 100;

function* contentsOf(tree: Tree | undefined, paths: string[]): Work<(path: string) => string> {
  const files = tree && (yield* tree.read(paths));
  return (path) => {
    const file = files?.get(path);
    if (file?.type === "text") return file.text.replace(/\s+/g, "");
    return !file || file.type === "missing" ? "" : file.type;
  };
}

/**
 * A digest of what a change does to the code. Whitespace and documents are not code.
 * Undefined if that cannot be told: with no base, or with too many changed files.
 */
export function* codeDigest(
  { head, base }: Repository,
  changes: readonly Change[],
  isDocument: (path: string) => Work<boolean>,
): Work<string | undefined> {
  const isProse = picomatch(lists["prose-files"], { dot: true, nocase: true, ignore: lists["code-files"] });
  const others = changes.filter(({ path }) => !isProse(path));
  if (!base || others.length > MAX_FILES) return undefined;
  const areDocuments = yield* together(others.map(({ path }) => isDocument(path)));
  const paths = others
    .filter((_, index) => !areDocuments[index])
    .flatMap(({ path, previousPath }) => (previousPath ? [previousPath, path] : path))
    .sort();
  const [now, before] = yield* together([contentsOf(head, paths), contentsOf(base, paths)]);
  return digest(paths.flatMap((path) => (now?.(path) === before?.(path) ? [] : [path, digest(now?.(path))])));
}
