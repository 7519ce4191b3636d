import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import type { Mention } from "../citation.js";
import { DOUBT } from "../doubts.js";
import { isAbsolute, nameOf, plainPath, windowsPaths } from "../file-names.js";
import { type FileIndex, indexOf } from "./file-index.js";
import { checkLines, isLive, type Outcome } from "./lines.js";
import { fullerPaths, linkedPath, locate, type Scope } from "./locate.js";

/** Takes the words before a path into it, if that names a file. */
export function widen(mention: Mention, index: FileIndex, scope: Scope): Mention {
  const isExact = index.paths.has(mention.path);
  const reading = mention.longerPaths.find(({ path }) => {
    if (isExact) return index.paths.has(path);
    // An absolute prefix is dropped in any case, so a sentence that starts with one would match.
    if (isAbsolute(path) && /\.\w+\W* /.test(path)) return false;
    const plain = plainPath(path);
    return (
      (path === mention.path || index.named(nameOf(plain)).length > 0) &&
      locate(plain, index, scope).length > 0
    );
  });
  if (!reading || reading.path === mention.path) return mention;
  const start = mention.start === mention.pathAt.start ? reading.start : mention.start;
  return { ...mention, start, path: reading.path, pathAt: { ...mention.pathAt, start: reading.start } };
}

function likeliestFirst(
  files: readonly string[],
  path: string,
  index: FileIndex,
  scope: Scope,
): readonly string[] {
  if (files.length < 2) return files;
  const meant = fullerPaths(path, scope).map((fuller) => locate(fuller, index, scope));
  const hinted = meant.filter((one) => one.length === 1).flat();
  return hinted.length > 0 ? [...new Set([...hinted, ...files])] : files;
}

/** What one version of the repository has at a mention. */
export function* checkIn(tree: Tree, mention: Mention, scope: Scope): Work<Outcome> {
  const index = yield* indexOf(tree);
  const path = plainPath(mention.path);
  const target = linkedPath(mention);
  const linked = target ? locate(target, index, scope) : [];
  const readings = [path, ...windowsPaths(mention.path)].map((reading) => locate(reading, index, scope));
  const files = linked.length === 1 ? linked : (readings.find(({ length }) => length > 0) ?? []);
  const outcome = yield* checkLines(tree, likeliestFirst(files, path, index, scope), mention.ranges);
  if (outcome.status !== "line-out-of-range" || files.length > 1) return outcome;
  // The root's `README.md` is too short, but the document is about `docs/README.md`.
  const others = [`${scope.document.path}/../${path}`, ...fullerPaths(path, scope)].flatMap((other) =>
    locate(other, index, scope),
  );
  const wider = yield* checkLines(tree, [...new Set([...others, ...files])], mention.ranges);
  if (isLive(wider)) return wider;
  const namesakes = yield* checkLines(tree, index.named(path), mention.ranges);
  return isLive(namesakes) ? { ...outcome, doubt: DOUBT.namesake } : outcome;
}
