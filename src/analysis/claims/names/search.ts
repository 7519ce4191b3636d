import lists from "virtual:data/claims/code";
import picomatch from "picomatch";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import { nameOf, stemOf } from "../../citations/file-names.js";
import { findSparingly } from "../look-up.js";

/** On GitHub each is a request. */
const MAX_LIKELY_FILES = 4;
/** Where the repository cannot be searched at once, the rest is read only if it is this small. */
const MAX_OTHER_FILES = 60;

export interface Search {
  /** The file that holds each word, by the word in lower case. */
  found: Map<string, string>;
  /** Whether a word that was not found is nowhere in the code. */
  isComplete: boolean;
}

let isNotCode: ((path: string) => boolean) | undefined;

export function mayBeCode(path: string): boolean {
  isNotCode ??= picomatch(lists["not-code"], { dot: true, nocase: true, ignore: lists.code });
  return !isNotCode(path);
}

/**
 * Looks for words in the code, in any letter case: first in the `likely` files, and only for what is
 * still missing in the rest.
 */
export function* searchCode(
  tree: Tree,
  words: readonly string[],
  likely: readonly string[],
  isDocument: (path: string) => Work<boolean>,
): Work<Search> {
  const missing = new Set(words.map((word) => word.toLowerCase()));
  const found = new Map<string, string>();
  function* note(path: string, held: Iterable<string>): Work<void> {
    const wanted = Array.from(held).filter((word) => missing.has(word));
    if (wanted.length === 0 || !mayBeCode(path) || (yield* isDocument(path))) return;
    for (const word of wanted) if (missing.delete(word)) found.set(word, path);
  }
  function* readAll(paths: readonly string[]): Work<void> {
    for (const [path, file] of yield* tree.read(paths))
      if (file.type === "text") yield* note(path, file.text.toLowerCase().match(/\w+/g) ?? []);
  }

  const first = yield* findSparingly(tree, [...new Set(likely)].filter(mayBeCode).slice(0, MAX_LIKELY_FILES));
  yield* readAll([...first]);
  if (missing.size === 0) return { found, isComplete: true };
  const hits = yield* tree.search([...missing]);
  for (const { path, word } of hits?.toSorted((a, b) => (a.path < b.path ? -1 : 1)) ?? [])
    yield* note(path, [word]);
  if (missing.size === 0) return { found, isComplete: true };
  const paths = Array.from(yield* tree.paths());
  const others = hits ? [] : paths.filter(mayBeCode).sort();
  if (others.length <= MAX_OTHER_FILES) yield* readAll(others);
  // A module or a component may have its name nowhere but on its file.
  for (const path of paths) yield* note(path, [stemOf(nameOf(path)).toLowerCase()]);
  return { found, isComplete: others.length <= MAX_OTHER_FILES };
}
