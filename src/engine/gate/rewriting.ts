import { SAME_WORDS, shareIn, tokensOf } from "../../analysis/traces/marks.js";
import { unitFrom, unitsOf } from "../../analysis/traces/units.js";
import type { Document } from "../../core/document.js";
import type { Finding } from "../../core/verdict.js";
import type { Judged } from "./judge.js";

/** The shares of new text past which a document is a new one, and past which it is no longer a touch-up. */
const REWRITTEN = 0.5;
const EXTENDED = 0.2;
/** A word or two is a touch-up, however short the document. */
const FEW_PHRASES = 5;

/** Runs of three words, which wrapping and reformatting leave alone. */
function phrasesOf({ source }: Document): Set<string> {
  const tokens = tokensOf(source.text);
  return new Set(tokens.map((_, at) => tokens.slice(at, at + 3).join(" ")));
}

function wordsAround({ context, problems }: Judged, finding: Finding): ReadonlySet<string> {
  const at = problems.get(finding)?.at;
  return (at && unitFrom(unitsOf(context.document), at.start)?.words) ?? new Set();
}

/**
 * Whether an old finding may excuse its like. Otherwise an old invalid report could be rewritten or
 * renamed, and new claims would come in under its errors.
 */
export function mayExcuse(now: Judged, old: Judged): (finding: Finding, twin: Finding) => boolean {
  const { document, kind, role, change } = now.context;
  let extent: "touched" | "extended" | "rewritten" | undefined;
  function measure(): typeof extent {
    const [before, after] = [phrasesOf(old.context.document), phrasesOf(document)];
    const added = 1 - shareIn([...after], before);
    if (added * after.size <= FEW_PHRASES) return "touched";
    const isRenamed = old.context.document.path !== document.path;
    // Plans and living documents grow, and are the same document for as long as their old text stays.
    const hasGrown = role !== "record" && shareIn([...before], after) >= REWRITTEN;
    if (added > (isRenamed ? EXTENDED : REWRITTEN) && !hasGrown) return "rewritten";
    return added > EXTENDED ? "extended" : "touched";
  }
  return (finding, twin) => {
    if (finding.severity !== "error") return true;
    const category = kind.rules.find(({ id }) => id === finding.rule)?.rule.category;
    const at = now.problems.get(finding)?.at;
    if (at && (category === "citations" || category === "claims"))
      return (
        !change.isNew(at) || shareIn([...wordsAround(now, finding)], wordsAround(old, twin)) >= SAME_WORDS
      );
    extent ??= measure();
    return extent === "touched" || (extent === "extended" && category !== "evidence");
  };
}
