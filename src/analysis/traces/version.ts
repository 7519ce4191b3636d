import { digest } from "../../core/digest.js";
import type { Document } from "../../core/document.js";
import { type Span, spansWithin } from "../../core/source.js";
import type { Trace } from "../../core/trace.js";
import type { ClaimResult } from "../../core/verdict.js";
import type { Work } from "../../core/work.js";
import type { Citation } from "../citations/citation.js";
import { packMarks } from "./marks.js";
import type { Unit } from "./units.js";

type FoundClaim = Span & Pick<ClaimResult, "type" | "status" | "text">;

/** One version of a document, with what the rules made of it. Each list is in source order. */
export interface Version {
  document: Document;
  citations: readonly Citation[];
  claims: readonly FoundClaim[];
  /** Where the rules that hold a verdict to its failures found one. */
  failures: readonly (Span & { rule: string })[];
  /** The length of the file that a path means, if it means one. */
  linesOf(path: string): Work<number | undefined>;
  code(): Work<string | undefined>;
}

/** What has become of a trace. Only one that is `settled` is forgotten. */
export type Fate = { is: "settled" | "admitted" | "withdrawn" } | { is: "hidden"; at: Span };

/**
 * What holds in a span, as an answer to `rule`. That a file or a name exists answers only the rule that
 * doubted it: otherwise a ticked task could shed its dead line numbers.
 */
export const backingIn = ({ citations, claims }: Version, span: Span, rule?: string): Span[] => [
  ...spansWithin(citations, span).filter(({ holds }) => holds),
  ...spansWithin(claims, span).filter(
    ({ status, type }) => status === "confirmed" && (type === "tests" || rule === `claim-${type}`),
  ),
];

export const digestOf = ({ document }: Version): string => digest(document.source.text);

export const placeOf = (
  version: Version,
  unit: Unit,
  rule?: string,
): Pick<Trace, "line" | "offset" | "words" | "backing"> => ({
  line: version.document.source.position(unit.start).line,
  offset: unit.start,
  words: packMarks(unit.words),
  backing: backingIn(version, unit, rule).length,
});
