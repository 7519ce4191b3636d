import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import type { Citation } from "../citation.js";
import { DOUBT, type Doubt } from "../doubts.js";
import { plainPath } from "../file-names.js";
import { isWhatWasFixed } from "../find/tense.js";
import { fits } from "./lines.js";
import type { Scope } from "./locate.js";

/** A plan is often written against a draft of the code, so a long file may be this much shorter by now. */
const DRIFT = 0.1;
const LONG_FILE = 100;

const hasDrifted = ({ ranges, lineCount = 0 }: Citation) =>
  lineCount >= LONG_FILE &&
  ranges.some(([start]) => start > lineCount) &&
  ranges.every((range) => fits(range, lineCount * (1 + DRIFT)));

/** The forms of dead citation that, on real history, were mostly not invented. docs/accuracy.md has the counts. */
export function* doubtAboutForm(
  dead: Citation,
  { document, repository: { base }, isPlan }: Scope,
  holdsIn: (tree: Tree) => Work<boolean>,
): Work<Doubt | undefined> {
  function* isBrokenByChange(): Work<boolean> {
    return !!dead.isFinished && !!base && (yield* holdsIn(base));
  }
  if (dead.status === "missing-file") {
    const isBare = isPlan && !plainPath(dead.path).includes("/");
    return isBare && !(yield* isBrokenByChange()) ? DOUBT.bareName : undefined;
  }
  if (yield* isBrokenByChange()) return isWhatWasFixed(document, dead) ? DOUBT.fixed : undefined;
  return isPlan && hasDrifted(dead) ? DOUBT.drift : undefined;
}
