import { holdsAnyOf, identifiersIn } from "../../../core/identifiers.js";
import { remember } from "../../../core/objects.js";
import type { Hit } from "../../../core/snapshot.js";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import { formatOf } from "../../document/parse.js";
import { isCheapToFind } from "../look-up.js";
import { mayBeCode } from "./code.js";
import { spellingsOf } from "./spellings.js";

/** On GitHub each file is a request, and a search of all the rest is two. */
const FILES_AT_ONCE = 3;
/** Where the repository cannot be searched at once. */
const MAX_FILES = 60;

export interface Search {
  /** The file that holds each word that was found. */
  found: Map<string, string>;
  /** Identifiers that hold one of the other words, in some spelling. Undefined if not all the code was searched. */
  nearHits: Hit[] | undefined;
}

const identifiers = new WeakMap<object, ReadonlySet<string>>();

type Choose = (identifiers: ReadonlySet<string>) => string[];

const exactly =
  (words: ReadonlySet<string>): Choose =>
  (all) =>
    Array.from(words).filter((word) => all.has(word));

function holding(words: readonly string[]): Choose {
  const isWanted = holdsAnyOf(words);
  return (all) => Array.from(all).filter(isWanted);
}

function* hitsIn(tree: Tree, paths: Iterable<string>, choose: Choose): Work<Hit[]> {
  return Array.from(yield* tree.read(paths)).flatMap(([path, file]) =>
    file.type === "text"
      ? choose(remember(identifiers, file, () => identifiersIn(file.text))).map((word) => ({ path, word }))
      : [],
  );
}

/** The same wherever the hits came from. YAML and JSON come last, since they must be read to rule out a document. */
function inOrder(hits: readonly Hit[], likely: readonly string[]): Hit[] {
  const ranks = new Map(likely.map((path, rank) => [path, rank]));
  const rankOf = ({ path }: Hit) => ranks.get(path) ?? likely.length + Number(formatOf(path) !== "markdown");
  return hits
    .filter(({ path }) => mayBeCode(path))
    .sort((a, b) => rankOf(a) - rankOf(b) || (`${a.path}\0${a.word}` < `${b.path}\0${b.word}` ? -1 : 1));
}

/** Looks for words in the code: first in the `likely` files, and only for what is still missing in the rest. */
export function* searchCode(
  tree: Tree,
  words: readonly string[],
  likely: readonly string[],
  isDocument: (path: string) => Work<boolean>,
): Work<Search> {
  const missing = new Set(words);
  const found = new Map<string, string>();
  function* note(hits: readonly Hit[]): Work<Hit[]> {
    const others: Hit[] = [];
    for (const hit of inOrder(hits, likely)) {
      if (!missing.has(hit.word)) others.push(hit);
      else if (!(yield* isDocument(hit.path)) && missing.delete(hit.word)) found.set(hit.word, hit.path);
    }
    return others;
  }
  const spellings = () => Array.from(missing).flatMap(spellingsOf);

  const nearest = likely
    .slice(0, FILES_AT_ONCE)
    .filter((_, at) => at === 0 || isCheapToFind(likely.slice(0, at + 1)));
  yield* note(yield* hitsIn(tree, nearest, exactly(missing)));
  if (missing.size === 0) return { found, nearHits: [] };
  const hits = yield* tree.search(spellings());
  if (hits) return { found, nearHits: yield* note(hits) };

  const paths = yield* tree.paths();
  const code = Array.from(paths).filter(mayBeCode);
  if (code.length <= MAX_FILES)
    return { found, nearHits: yield* note(yield* hitsIn(tree, code, holding(spellings()))) };
  const unread = likely.filter((path) => paths.has(path)).slice(0, MAX_FILES);
  while (missing.size > 0 && unread.length > 0)
    yield* note(yield* hitsIn(tree, unread.splice(0, FILES_AT_ONCE), exactly(missing)));
  return { found, nearHits: undefined };
}
