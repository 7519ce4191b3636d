import lists from "virtual:data/claims/code";
import picomatch from "picomatch";
import { holdsAnyOf, identifiersIn } from "../../../core/identifiers.js";
import { remember } from "../../../core/objects.js";
import type { Hit } from "../../../core/snapshot.js";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import { nameOf, stemOf } from "../../citations/file-names.js";
import { findSparingly } from "../look-up.js";
import { spellingsOf } from "./spellings.js";

/** On GitHub each is a request. */
const MAX_LIKELY_FILES = 4;
/** Where the repository cannot be searched at once, the rest is read only if it is this small. */
const MAX_OTHER_FILES = 60;

export interface Search {
  /** The file that holds each word that was found. */
  found: Map<string, string>;
  /** For a word that was not, the identifiers and the names of files that are like it. */
  likenesses: Map<string, Hit[]>;
  /** Whether all the code was searched. */
  isComplete: boolean;
}

let isNotCode: ((path: string) => boolean) | undefined;

export function mayBeCode(path: string): boolean {
  isNotCode ??= picomatch(lists["not-code"], { dot: true, nocase: true, ignore: lists.code });
  return !isNotCode(path);
}

const identifiers = new WeakMap<object, ReadonlySet<string>>();

function* hitsIn(tree: Tree, paths: Iterable<string>, words: readonly string[]): Work<Hit[]> {
  const isWanted = holdsAnyOf(words);
  return Array.from(yield* tree.read(paths)).flatMap(([path, file]) =>
    Array.from(file.type === "text" ? remember(identifiers, file, () => identifiersIn(file.text)) : [])
      .filter(isWanted)
      .map((word) => ({ path, word })),
  );
}

/** Looks for words in the code: first in the `likely` files, and only for what is still missing in the rest. */
export function* searchCode(
  tree: Tree,
  words: readonly string[],
  likely: readonly string[],
  isDocument: (path: string) => Work<boolean>,
): Work<Search> {
  const missing = new Set(words);
  const search: Search = { found: new Map(), likenesses: new Map(), isComplete: true };
  function* note(hits: readonly Hit[]): Work<void> {
    for (const { path, word } of hits) {
      if (!missing.has(word) || !mayBeCode(path) || (yield* isDocument(path))) continue;
      missing.delete(word);
      search.found.set(word, path);
    }
  }
  const first = yield* findSparingly(tree, [...new Set(likely)].filter(mayBeCode).slice(0, MAX_LIKELY_FILES));
  yield* note(yield* hitsIn(tree, first, words));
  if (missing.size === 0) return search;

  const spellings = [...missing].flatMap(spellingsOf);
  let hits = yield* tree.search(spellings);
  if (!hits) {
    const others = Array.from(yield* tree.paths()).filter(mayBeCode);
    search.isComplete = others.length <= MAX_OTHER_FILES;
    hits = search.isComplete ? yield* hitsIn(tree, others, spellings) : [];
  }
  hits = hits
    .filter(({ path }) => mayBeCode(path))
    .sort((a, b) => (a.path + a.word < b.path + b.word ? -1 : 1));
  yield* note(hits);
  if (missing.size === 0) return search;
  // A module or a component may have its name nowhere but on its file.
  const files = Array.from(yield* tree.paths()).flatMap((path) => ({ path, word: stemOf(nameOf(path)) }));
  for (const word of missing) {
    const isLike = holdsAnyOf(spellingsOf(word));
    search.likenesses.set(word, [
      ...files.filter((file) => file.word === word),
      ...hits.filter((hit) => hit.word !== word && isLike(hit.word)),
    ]);
  }
  return search;
}
