import lists from "virtual:data/claims/code";
import type { Document } from "../../../core/document.js";
import { holdsAnyOf } from "../../../core/identifiers.js";
import { groupBy, remember } from "../../../core/objects.js";
import type { Change, Hit } from "../../../core/snapshot.js";
import type { Repository, Tree } from "../../../core/tree.js";
import { quote } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { extensionOf, nameOf, stemOf } from "../../citations/file-names.js";
import { mayBeCode } from "./code.js";
import type { NameClaim } from "./find.js";
import { likelyFiles } from "./likely.js";
import { searchCode } from "./search.js";
import { isAlike, isRespelling, isStartOf, isTestName, spellingsOf } from "./spellings.js";

/** A search takes longer with each word. */
const MAX_WORDS = 300;
const SUBMODULES = ".gitmodules";

export type NameWeighing =
  | { status: "confirmed"; resolved: string }
  | { status: "not-checked"; detail: string }
  | { status: "contradicted"; detail?: string };

const TOO_MANY: NameWeighing = { status: "not-checked", detail: "The document has too many names." };

export interface Evidence {
  document: Document;
  repository: Repository;
  changes: readonly Change[];
  isDocument: (path: string) => Work<boolean>;
}

const stems = new WeakMap<ReadonlySet<string>, Map<string, string[]>>();

/** A module may have its name nowhere but on its file. A script's component or hook would spell it. */
function* fileNamed(word: string, tree: Tree): Work<string | undefined> {
  const paths = yield* tree.paths();
  const byStem = remember(stems, paths, () => groupBy(paths, (path) => stemOf(nameOf(path))));
  const wouldSpell = (path: string) =>
    /^(?:use)?[A-Z]/.test(word) && lists["script-extensions"].includes(extensionOf(path));
  return byStem
    .get(word)
    ?.toSorted()
    .find((path) => mayBeCode(path) && !wouldSpell(path));
}

/** Whether a claim may be a loose way to write an identifier. The signature of a new function is exact. */
function mayStandFor({ text, isCall, isMade, isBare }: NameClaim, identifier: string): boolean {
  if (isBare && !isCall && identifier === text.toLowerCase() && identifier !== text) return true;
  if (isStartOf(text, identifier)) return !isCall || isTestName(text);
  return isRespelling(text, identifier) && !(isCall && isMade);
}

function weighMissing(claim: NameClaim, near: readonly Hit[] | undefined): NameWeighing {
  if (!near) return { status: "not-checked", detail: "Not all of the code could be searched." };
  const meant = near.find((hit) => mayStandFor(claim, hit.word));
  if (meant) return { status: "not-checked", detail: `It may stand for ${quote(meant.word)}.` };
  const similar = near.find((hit) => hit.word !== claim.text && isAlike(claim.text, hit.word));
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

/** A submodule that the document speaks of. Its code is not searched, so it may hold what is missing. */
function* submoduleIn({ document, repository: { head, base = head } }: Evidence): Work<string | undefined> {
  if (!(yield* head.paths()).has(SUBMODULES)) return undefined;
  const file = (yield* base.read([SUBMODULES])).get(SUBMODULES);
  const paths = file?.type === "text" ? file.text.match(/(?<=^[ \t]*path ?= ?)\S+/gm) : undefined;
  return paths?.find((path) => document.source.text.includes(nameOf(path)));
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
  const byWord = groupBy(claims, ({ text }) => text);
  const weighings = new Map<NameClaim, NameWeighing>(claims.map((claim) => [claim, TOO_MANY]));
  for (const word of words) {
    const resolved = found.get(word) ?? (yield* fileNamed(word, repository.head));
    const isNear = holdsAnyOf(spellingsOf(word));
    const near = resolved ? [] : nearHits?.filter((hit) => isNear(hit.word));
    const byForm = new Map<string, NameWeighing>();
    for (const claim of byWord.get(word) ?? []) {
      const weigh = (): NameWeighing =>
        resolved ? { status: "confirmed", resolved } : weighMissing(claim, near);
      weighings.set(claim, remember(byForm, [claim.isCall, claim.isMade, claim.isBare].join(), weigh));
    }
  }
  const missing = claims.filter((claim) => weighings.get(claim)?.status === "contradicted");
  const submodule = missing.length > 0 ? yield* submoduleIn(evidence) : undefined;
  if (submodule) {
    const detail = `It may be in the submodule ${quote(submodule)}.`;
    for (const claim of missing) weighings.set(claim, { status: "not-checked", detail });
  }
  const mayBeOld = missing.filter(({ isMade }) => !isMade);
  const old = yield* takenOut([...new Set(mayBeOld.map(({ text }) => text))], evidence);
  for (const claim of mayBeOld) if (old.has(claim.text)) weighings.delete(claim);
  return weighings;
}
