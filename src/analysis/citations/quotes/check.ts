import { fileLists } from "virtual:citations";
import type { Tree } from "../../../core/tree.js";
import { anyOf } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import type { Citation, LineRange, Quote } from "../citation.js";
import { DOUBT } from "../doubts.js";
import type { Scope } from "../resolve/locate.js";
import { findVersion } from "../resolve/versions.js";
import { type CitedFile, citedFile } from "./cited-file.js";
import { excerptOf, type Match, matchQuote } from "./match.js";

/** Longer files are generated or data, and searching them for every quotation is slow. */
const MAX_SEARCHED_CHARACTERS = 1_000_000;

/** A line that imports a symbol or talks about it is not what a citation of the symbol means. */
const ONLY_MENTIONS = new RegExp(
  String.raw`^\s*(?:${anyOf(fileLists.importers)}\b|\/\/|\/?\*|#|[\w$]+,?\s*$)`,
);

function* open(tree: Tree, path: string): Work<CitedFile | undefined> {
  const file = (yield* tree.read([path])).get(path);
  return file?.type === "text" && file.text.length <= MAX_SEARCHED_CHARACTERS ? citedFile(file) : undefined;
}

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

function* existedEarlier(quote: Quote, citation: Citation, path: string, scope: Scope): Work<boolean> {
  const version = yield* findVersion(scope, function* (tree) {
    const file = yield* open(tree, path);
    return file !== undefined && matchQuote(quote, file, citation.ranges, path).result !== "not-found";
  });
  return version !== undefined;
}

/** Looks for the code that is quoted with a citation. */
export function* checkQuotes(citation: Citation, scope: Scope): Work<Citation> {
  const { resolved: path, ranges, mention } = citation;
  if (!path || !mention.quotes?.length || mention.permalink || citation.heldAt || citation.candidates)
    return citation;
  const file = yield* open(scope.repository.head, path);
  if (!file) return citation;
  const compared = mention.quotes.map((quote) => ({ quote, match: matchQuote(quote, file, ranges, path) }));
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
  if (match.result === "elsewhere") {
    const foundAt = match.places.map(([line]) => line);
    const repair = failing.length === 1 && !quote.isIndirect ? repairOf(citation, match, file) : undefined;
    return {
      ...citation,
      quote: "elsewhere",
      misquote: { text: match.excerpt ?? excerptOf(quote), foundAt, repair },
    };
  }
  if (yield* existedEarlier(quote, citation, path, scope)) return citation;
  return { ...citation, quote: "not-found", misquote: { text: excerptOf(quote), foundAt: [] } };
}
