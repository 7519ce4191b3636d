import type { Document } from "../../../core/document.js";
import { holdsAnyOf } from "../../../core/identifiers.js";
import { groupBy, remember } from "../../../core/objects.js";
import type { Change, Hit } from "../../../core/snapshot.js";
import type { Repository, Tree } from "../../../core/tree.js";
import { quote } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { nameOf, stemOf } from "../../citations/file-names.js";
import { mayBeCode } from "./code.js";
import type { NameClaim } from "./find.js";
import { likelyFiles } from "./likely.js";
import { searchCode } from "./search.js";
import { isAlike, mayStandFor, spellingsOf } from "./spellings.js";

/** A search takes longer with each word. */
const MAX_WORDS = 300;

export type NameWeighing =
  | { status: "confirmed"; resolved: string }
  | { status: "not-checked"; detail: string }
  | { status: "contradicted"; detail?: string };

export interface Evidence {
  document: Document;
  repository: Repository;
  changes: readonly Change[];
  isDocument: (path: string) => Work<boolean>;
}

const stems = new WeakMap<ReadonlySet<string>, Map<string, string[]>>();

function* fileNamed(word: string, tree: Tree): Work<string | undefined> {
  const paths = yield* tree.paths();
  const byStem = remember(stems, paths, () => groupBy(paths, (path) => stemOf(nameOf(path))));
  return byStem.get(word)?.toSorted().find(mayBeCode);
}

function* weighMissing(word: string, nearHits: readonly Hit[] | undefined, head: Tree): Work<NameWeighing> {
  // A module or a component may have its name nowhere but on its file.
  const resolved = yield* fileNamed(word, head);
  if (resolved !== undefined) return { status: "confirmed", resolved };
  if (!nearHits) return { status: "not-checked", detail: "Not all of the code could be searched." };
  const isNear = holdsAnyOf(spellingsOf(word));
  const near = nearHits.filter((hit) => isNear(hit.word));
  const meant = near.find((hit) => mayStandFor(word, hit.word));
  if (meant) return { status: "not-checked", detail: `It may stand for ${quote(meant.word)}.` };
  const similar = near.find((hit) => isAlike(word, hit.word));
  return { status: "contradicted", ...(similar && { detail: `The code has ${quote(similar.word)}.` }) };
}

/** The words that the change takes out of the code. A statement that names one is about that, in whatever words. */
function* takenOut(
  words: string[],
  { repository: { base }, changes, isDocument }: Evidence,
): Work<ReadonlySet<string>> {
  const edited = changes
    .flatMap(({ path, status, previousPath = path }) => (status === "added" ? [] : previousPath))
    .filter(mayBeCode)
    .sort();
  if (!base || words.length === 0 || edited.length === 0) return new Set();
  return new Set((yield* searchCode(base, words, edited, isDocument)).found.keys());
}

/** Says of each name whether the code at the head has it. */
export function* weighNames(
  claims: readonly NameClaim[],
  evidence: Evidence,
): Work<Map<NameClaim, NameWeighing>> {
  const { document, repository, changes, isDocument } = evidence;
  const words = Array.from(new Set(claims.map(({ text }) => text))).slice(0, MAX_WORDS);
  const likely = likelyFiles(document, claims, changes);
  const { found, nearHits } = yield* searchCode(repository.head, words, likely, isDocument);
  const byWord = new Map<string, NameWeighing>();
  for (const word of words) {
    const resolved = found.get(word);
    byWord.set(
      word,
      resolved ? { status: "confirmed", resolved } : yield* weighMissing(word, nearHits, repository.head),
    );
  }
  const mayBeOld = ({ text, isMade }: NameClaim) => !isMade && byWord.get(text)?.status === "contradicted";
  const old = yield* takenOut([...new Set(claims.filter(mayBeOld).map(({ text }) => text))], evidence);
  return new Map(
    claims
      .filter((claim) => !(mayBeOld(claim) && old.has(claim.text)))
      .map((claim) => [
        claim,
        byWord.get(claim.text) ?? { status: "not-checked", detail: "The document has too many names." },
      ]),
  );
}
