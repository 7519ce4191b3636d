import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import type { Mention } from "../citation.js";
import { isAbsolute, plainPath } from "../file-names.js";
import { checkLines, type Outcome } from "./lines.js";
import { linkedPath, type Scope, startingPoints } from "./locate.js";

/** Checks a path that is written in full, with no list of the tree, which on GitHub is costly. */
export function* checkExact(tree: Tree, mention: Mention, scope: Scope): Work<Outcome | undefined> {
  const path = linkedPath(mention) ?? plainPath(mention.path);
  if (mention.permalink || isAbsolute(path)) return undefined;
  const longer = mention.longerPaths.map((one) => one.path).filter((one) => one.length > mention.path.length);
  const places = startingPoints(path, scope);
  const found = yield* tree.find([...longer, ...places]);
  const file = places.find((place) => found.get(place) === "file");
  if (!file || longer.some((one) => found.has(one))) return undefined;
  const outcome = yield* checkLines(tree, [file], mention.ranges);
  return outcome.status === "ok" ? outcome : undefined;
}
