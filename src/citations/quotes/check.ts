import type { Tree } from "../../snapshot/tree.js";
import type { Work } from "../../support/work.js";
import type { Citation, LineRange, Quote } from "../citation.js";
import { nearlyFits } from "../resolve/lines.js";
import type { Scope } from "../resolve/locate.js";
import { findVersion } from "../resolve/versions.js";
import { type CitedFile, citedFile } from "./cited-file.js";
import { excerptOf, type Match, matchQuote } from "./match.js";

/** Longer files are generated or data, and searching them for every quotation is slow. */
const MAX_SEARCHED_CHARACTERS = 1_000_000;

function* open(tree: Tree, path: string): Work<CitedFile | undefined> {
  const file = (yield* tree.read([path])).get(path);
  return file?.type === "text" && file.text.length <= MAX_SEARCHED_CHARACTERS ? citedFile(file) : undefined;
}

/** The lines to write instead, where the quotation is in one place and has the citation's shape. */
function repairOf({ ranges, mention }: Citation, match: Match & { result: "elsewhere" }): LineRange | undefined {
  const [[cited], [place]] = [ranges, match.places];
  if (!cited || !place || ranges.length > 1 || match.places.length > 1 || !match.isWhole) return undefined;
  if (mention.doubt || mention.isRough || mention.linkTarget || mention.isStackFrame) return undefined;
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
  const { resolved: path, ranges, mention, lineCount = 0 } = citation;
  if (!path || !mention.quotes?.length || mention.permalink || citation.heldAt) return citation;
  const file = yield* open(scope.repository.head, path);
  if (!file) return citation;
  const compared = mention.quotes.map((quote) => ({ quote, match: matchQuote(quote, file, ranges, path) }));
  const matching = compared.filter(({ match }) => match.result === "matches");
  const isLoose = ({ tie }: Quote) => tie === "nearby" || tie === "label";
  const failing = compared.filter(({ quote, match }) => !isLoose(quote) && (match.result === "elsewhere" || match.result === "not-found"));
  // Something else on the line is at the cited place, so a symbol may be its caller or its subject.
  const fault = failing.find(({ match }) => matching.length === 0 || (!match.isSymbol && matching.every(({ quote }) => isLoose(quote)) && match.result === "not-found"));
  const exists = ranges.every((range) => nearlyFits(range, lineCount));
  if (!fault || mention.doubt?.includes("another file")) {
    return matching.length > 0 && failing.length === 0 && exists ? { ...citation, quote: "matches" } : citation;
  }
  const { quote, match } = fault;
  if (match.result === "elsewhere") {
    const foundAt = match.places.map(([line]) => line);
    const repair = failing.length === 1 ? repairOf(citation, match) : undefined;
    return { ...citation, quote: "elsewhere", misquote: { text: excerptOf(quote), foundAt, repair } };
  }
  if (yield* existedEarlier(quote, citation, path, scope)) return citation;
  return { ...citation, quote: "not-found", misquote: { text: excerptOf(quote), foundAt: [] } };
}
