import { fileLists } from "virtual:citations";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import { isMarkdownPath } from "../../document/parse.js";
import type { Citation } from "../citation.js";
import { DOUBT, type Doubt } from "../doubts.js";
import { extensionOf, isAbsolute, plainPath } from "../file-names.js";
import { isWhatWasFixed } from "../find/tense.js";
import { startsInCommonFolder } from "./absent.js";
import { indexOf } from "./file-index.js";
import { fits } from "./lines.js";
import type { Scope } from "./locate.js";

/** A plan is often written against a draft of the code, so a long file may be this much shorter by now. */
const DRIFT = 0.1;
const LONG_FILE = 100;
const SUBMODULES = ".gitmodules";

const hasDrifted = ({ ranges, lineCount = 0 }: Citation) =>
  lineCount >= LONG_FILE &&
  ranges.some(([start]) => start > lineCount) &&
  ranges.every((range) => fits(range, lineCount * (1 + DRIFT)));

/** These say least about a citation, so history is still asked where its code went. */
export const FORM_DOUBTS: ReadonlySet<Doubt> = new Set([
  DOUBT.bareName,
  DOUBT.drift,
  DOUBT.submodule,
  DOUBT.uncommitted,
]);

const workFolderOf = (path: string) => /^[^/]+\/[^/]+\//.exec(path)?.[0];

/** Why a path that starts in none of this repository's folders may be real all the same. */
function* doubtAboutOrigin(path: string, scope: Scope): Work<Doubt | undefined> {
  const index = yield* indexOf(scope.repository.head);
  if (index.hasFolder(path.replace(/^\.\//, "").split("/")[0] ?? "") || startsInCommonFolder(path))
    return undefined;
  // Headers are named from an include path, and most are the system's.
  if (fileLists.headerExtensions.includes(extensionOf(path))) return DOUBT.dependency;
  const hasSubmodules = index.paths.has(SUBMODULES) && (yield* scope.trusted.find([SUBMODULES])).size > 0;
  return hasSubmodules ? DOUBT.submodule : undefined;
}

/** The forms of dead citation that, on real history, were mostly not invented. docs/accuracy.md has the counts. */
export function* doubtAboutForm(
  dead: Citation,
  scope: Scope,
  holdsIn: (tree: Tree) => Work<boolean>,
): Work<Doubt | undefined> {
  const { document, repository, isPlan } = scope;
  const isMissing = dead.status === "missing-file";
  if (dead.isFinished) {
    const isOldPlace = !isMissing && isWhatWasFixed(document, dead);
    return isOldPlace && repository.base && (yield* holdsIn(repository.base)) ? DOUBT.fixed : undefined;
  }
  if (!isMissing) return isPlan && hasDrifted(dead) ? DOUBT.drift : undefined;
  const path = plainPath(dead.path);
  if (isPlan && !path.includes("/")) return DOUBT.bareName;
  const folder = workFolderOf(path);
  if (isMarkdownPath(path) && folder && folder === workFolderOf(document.path)) return DOUBT.uncommitted;
  return isAbsolute(path) ? undefined : yield* doubtAboutOrigin(path, scope);
}
