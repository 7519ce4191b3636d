import type { Document } from "../../../core/document.js";
import { holdsAnyOf } from "../../../core/identifiers.js";
import { groupBy, remember } from "../../../core/objects.js";
import type { Change } from "../../../core/snapshot.js";
import type { Repository } from "../../../core/tree.js";
import { quote } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { nameOf, stemOf } from "../../citations/file-names.js";
import { mayBeCode } from "./code.js";
import type { NameClaim } from "./find.js";
import { likelyFiles } from "./likely.js";
import { searchCode } from "./search.js";
import { spellingsOf } from "./spellings.js";

/** A search takes longer with each word. */
const MAX_WORDS = 300;

export type NameWeighing =
  | { status: "confirmed"; resolved: string }
  | { status: "not-checked"; detail: string }
  | { status: "contradicted"; similar?: string };

export interface Evidence {
  document: Document;
  repository: Repository;
  changes: readonly Change[];
  isDocument: (path: string) => Work<boolean>;
}

const stems = new WeakMap<ReadonlySet<string>, Map<string, string[]>>();

/** Says of each name whether the code at the head has it. */
export function* weighNames(
  claims: readonly NameClaim[],
  { document, repository: { head }, changes, isDocument }: Evidence,
): Work<Map<NameClaim, NameWeighing>> {
  const words = new Set(Array.from(new Set(claims.map(({ word }) => word))).slice(0, MAX_WORDS));
  const { found, nearHits } = yield* searchCode(
    head,
    [...words],
    likelyFiles(document, claims, changes),
    isDocument,
  );
  function* weigh(word: string): Work<NameWeighing> {
    if (!words.has(word)) return { status: "not-checked", detail: "The document has too many names." };
    const resolved = found.get(word);
    if (resolved !== undefined) return { status: "confirmed", resolved };
    // A module or a component may have its name nowhere but on its file.
    const paths = yield* head.paths();
    const byStem = remember(stems, paths, () => groupBy(paths, (path) => stemOf(nameOf(path))));
    const file = byStem.get(word)?.toSorted().find(mayBeCode);
    if (file !== undefined) return { status: "confirmed", resolved: file };
    if (!nearHits) return { status: "not-checked", detail: "Not all of the code could be searched." };
    const isLike = holdsAnyOf(spellingsOf(word));
    const similar = nearHits.find((hit) => isLike(hit.word));
    return similar
      ? { status: "not-checked", detail: `The code has ${quote(similar.word)}.` }
      : { status: "contradicted" };
  }
  const byWord = new Map<string, NameWeighing>();
  const weighings = new Map<NameClaim, NameWeighing>();
  for (const claim of claims) {
    const weighing = byWord.get(claim.word) ?? (yield* weigh(claim.word));
    byWord.set(claim.word, weighing);
    weighings.set(claim, weighing);
  }
  return weighings;
}
