import wording from "virtual:data/claims/wording";
import type { DocumentChange } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { groupBy } from "../../core/objects.js";
import { type Span, spanAt } from "../../core/source.js";
import type { Statement } from "../claims/statement.js";
import { statementsOf } from "../claims/statements.js";
import { findPhrase } from "../document/phrases.js";
import { SAME_WORDS, shareIn, tokensOf } from "../traces/marks.js";
import type { Wording } from "./wording.js";

/** A path or a name that a statement says is there. */
export interface Claimed extends Span {
  text: string;
  statement: Statement;
  /** Why the statement may be true even if this is not there. */
  doubt?: string | undefined;
}

const MAX_TWINS = 20;
const MAX_TITLE_LENGTH = 40;
const MAX_COMPARED_LENGTH = 2000;

/** The statements that report finished work. */
export const claimingStatements = (document: Document, isPlan: boolean): Statement[] =>
  statementsOf(document).filter(
    ({ type, isTentative }) => type !== "open-task" && type !== "failed-row" && !(isTentative && isPlan),
  );

function isDecision({ markdown, source }: Document, { start }: Statement): boolean {
  const block = spanAt(markdown?.blocks ?? [], start);
  const title = block?.type === "row" ? block.header?.cells[0] : undefined;
  return (
    title !== undefined &&
    findPhrase(source.slice(title).slice(0, MAX_TITLE_LENGTH), wording.decisions) !== null
  );
}

/** A plan's rows approve of work to come, and so may the rows of a table of decisions. */
export function doubtAbout(document: Document, statement: Statement, { isDirect }: Wording, isPlan: boolean) {
  if (statement.type !== "verified-row" || isDirect) return undefined;
  if (isPlan) return "It is not there, but a plan may only propose it.";
  return isDecision(document, statement) ? "It is not there, but a decision may only choose it." : undefined;
}

const wordsOf = ({ source }: Document, { statement: { start, end } }: Claimed) =>
  tokensOf(source.slice({ start, end: Math.min(end, start + MAX_COMPARED_LENGTH) }));

/**
 * The claims that a change adds. Ticking a task adds those on its unchanged lines too,
 * and wrapping or touching up a statement adds none.
 */
export function addedClaims<T extends Claimed>(
  document: Document,
  change: DocumentChange,
  find: (document: Document) => T[],
): T[] {
  const { previous } = change;
  const claims = find(document);
  if (!previous || claims.length === 0) return claims;
  const earlier = groupBy(find(previous), ({ text }) => text);
  return claims.filter((claim) => {
    const twins = earlier.get(claim.text);
    if (!twins) return true;
    if (!change.isNew(claim.statement)) return false;
    const words = wordsOf(document, claim);
    const isSame = (twin: Claimed) => shareIn(words, new Set(wordsOf(previous, twin))) >= SAME_WORDS;
    return !twins.slice(0, MAX_TWINS).some(isSame);
  });
}
