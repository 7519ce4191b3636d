import { fileLists } from "virtual:citations";
import type { Tree } from "../../../core/tree.js";
import { anyOf } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { isUnfinishedAt } from "../../claims/statements.js";
import type { Citation, LineRange, Quote } from "../citation.js";
import { DOUBT } from "../doubts.js";
import type { Scope } from "../resolve/locate.js";
import { findVersion } from "../resolve/versions.js";
import { type CitedFile, openCited } from "./cited-file.js";
import { excerptOf, type Match, matchQuote } from "./match.js";

/** A line that imports a symbol or talks about it is not what a citation of the symbol means. */
const ONLY_MENTIONS = new RegExp(
  String.raw`^\s*(?:${anyOf(fileLists.importers)}\b|\/\/|\/?\*|#|[\w$]+,?\s*$)`,
);

function isFault({ quote, match }: { quote: Quote; match: Match }): boolean {
  return match.result === "elsewhere"
    ? quote.tie !== "nearby"
    : match.result === "not-found" && quote.tie === "firm";
}

/** The lines to write instead, where the quotation is in one place and has the citation's shape. */
function repairOf(
  { ranges, mention }: Citation,
  match: Match & { result: "elsewhere" },
  file: CitedFile,
): LineRange | undefined {
  const [[cited], [place]] = [ranges, match.places];
  if (!cited || !place || ranges.length > 1 || match.places.length > 1 || !match.isWhole) return undefined;
  if (mention.doubt || mention.isRough || mention.linkTarget || mention.isStackFrame) return undefined;
  if (match.isSymbol && ONLY_MENTIONS.test(file.slice(place))) return undefined;
  if (cited[0] === cited[1]) return [place[0], place[0]];
  return !match.isSymbol && cited[1] - cited[0] === place[1] - place[0] ? place : undefined;
}

/** The earlier version in which the quotation gives one of these results. */
function versionWith(
  quote: Quote,
  results: Match["result"][],
  citation: Citation,
  scope: Scope,
): Work<string | undefined> {
  const { resolved: path = "", ranges, isFinished, quote: atHead } = citation;
  function* hasIt(tree: Tree): Work<boolean> {
    const file = yield* openCited(tree, path);
    return file !== undefined && results.includes(matchQuote(quote, file, ranges, path).result);
  }
  return findVersion(scope, hasIt, isFinished && atHead === "not-found");
}

/** Code that the text may only ask for counts when it matches, and is never a fault. */
function quotesOf({ mention, isFinished }: Citation, { document, isPlan }: Scope): Quote[] {
  const isPlanned = isPlan || isUnfinishedAt(document, mention.start);
  return (mention.quotes ?? []).map((quote) =>
    !isFinished && (quote.proposed === "always" || (quote.proposed && isPlanned))
      ? { ...quote, tie: "nearby" }
      : quote,
  );
}

/** Looks for the code that is quoted with a citation. */
export function* checkQuotes(citation: Citation, scope: Scope): Work<Citation> {
  const { resolved: path, ranges, mention } = citation;
  if (!path || !mention.quotes?.length || mention.permalink || citation.heldAt || citation.candidates)
    return citation;
  const file = yield* openCited(scope.repository.head, path);
  if (!file) return citation;
  const compared = quotesOf(citation, scope).map((quote) => ({
    quote,
    match: matchQuote(quote, file, ranges, path),
  }));
  const matching = compared.filter(({ match }) => match.result === "matches");
  const failing = compared.filter(isFault);
  // With something else from the sentence at the cited lines, only missing code is still a fault.
  const fault = failing.find(
    ({ match }) => matching.length === 0 || (match.result === "not-found" && !match.isSymbol),
  );
  if (!fault || mention.doubt === DOUBT.anotherFile) {
    const isTelling = matching.some(
      ({ quote, match }) => quote.tie !== "nearby" || !("isCommon" in match && match.isCommon),
    );
    const matches = isTelling && failing.length === 0 && citation.status === "ok";
    return matches ? { ...citation, quote: "matches" } : citation;
  }
  const { quote, match } = fault;
  const faulty: Citation = { ...citation, quote: match.result === "elsewhere" ? "elsewhere" : "not-found" };
  const heldAt = yield* versionWith(quote, ["matches", "unsure"], faulty, scope);
  const when = heldAt === undefined ? undefined : "before";
  if (match.result !== "elsewhere") {
    if (!heldAt && (yield* versionWith(quote, ["elsewhere"], faulty, scope))) return citation;
    return { ...faulty, when, misquote: { text: excerptOf(quote), foundAt: [], heldAt } };
  }
  const inCode = match.places.filter((place) => !ONLY_MENTIONS.test(file.slice(place).slice(0, 200)));
  const foundAt = (match.isSymbol && inCode.length > 0 ? inCode : match.places).map(([line]) => line);
  const isRepairable = failing.length === 1 && !quote.isIndirect && !heldAt;
  const repair = isRepairable ? repairOf(citation, match, file) : undefined;
  const text = match.excerpt ?? excerptOf(quote);
  return { ...faulty, when, misquote: { text, foundAt, repair, heldAt } };
}
