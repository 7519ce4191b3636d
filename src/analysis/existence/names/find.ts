import lists from "virtual:data/claims/code";
import wording from "virtual:data/claims/wording";
import type { Document } from "../../../core/document.js";
import { spansWithin } from "../../../core/source.js";
import { findMentions } from "../../citations/find/find.js";
import { lineAfter, lineBefore } from "../../citations/find/passages.js";
import type { Statement } from "../../claims/statement.js";
import { anyOf } from "../../document/phrases.js";
import { type Claimed, claimingStatements, doubtAbout } from "../claimed.js";
import { seriesOf } from "../files/readings.js";
import { type Wording, wordingAt } from "../wording.js";
import { mayBeCode } from "./code.js";
import { type Sighting, sightingsIn } from "./sightings.js";
import { isProduct, isSpeltAsCode, partsOf } from "./spellings.js";

export interface NameClaim extends Claimed, Pick<Wording, "isMade">, Pick<Sighting, "isCall"> {
  /** It has no backticks. */
  isBare: boolean;
}

const REFERENCE = new RegExp(String.raw`\b${anyOf(wording.references)} [\x60*[]*$`, "i");
const COMMIT_SCOPE = /^\([^()]*\)!?:/;
const MIN_LENGTH = 4;
const SEVERAL_WORDS = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[a-z\d]_[a-zA-Z]/;

const isStandIn = (name: string) =>
  partsOf(name).some((part) => lists["stand-in-parts"].includes(part)) ||
  /__|_$|^[a-z]{2,3}X$/.test(name) ||
  (/^[a-z]+X$/.test(name) && isSpeltAsCode(name));

/**
 * What a statement says of a prompt or a manual is in that file, and need not be in the code.
 * The plan that it carries out, or a document that it only refers to, is not its subject.
 */
function isAboutProse(document: Document, statement: Statement): boolean {
  const subjects = spansWithin(findMentions(document).files, statement).filter(
    ({ path, start }) =>
      mayBeCode(path) || !(seriesOf(path) || REFERENCE.test(lineBefore(document.source.text, start, 20))),
  );
  return subjects.length > 0 && !subjects.some(({ path }) => mayBeCode(path));
}

/** Without backticks, a word is a name only if its spelling or its sentence says so. */
function isName(
  text: string,
  { place, isCall }: Sighting,
  { isDirect, isMade, isCalledCode }: Wording,
): boolean {
  if (place === "expression") return SEVERAL_WORDS.test(text);
  if (isCall) return true;
  if (place === "span")
    return SEVERAL_WORDS.test(text) || isCalledCode || (isDirect && /^[A-Z][a-z]/.test(text));
  // `PostgreSQL` and `GitHub` are spelt as classes are.
  const isIntroduced = /^[A-Z]/.test(text) ? isMade && isCalledCode : isMade || isCalledCode;
  return SEVERAL_WORDS.test(text) && !isProduct(text) && (isIntroduced || isSpeltAsCode(text));
}

function doubtAboutName(text: string, { isCall, isPart }: Sighting, words: Wording): string | undefined {
  if (isPart && !words.isDirect) return "It is not in the code, but may be a library's.";
  const isCode = isCall || words.isCalledCode || isSpeltAsCode(text);
  if (words.isAside && !words.isMade && !isCode) return "It is not there, but only an aside names it.";
  return isCode || words.isDirect || /^[A-Z]/.test(text)
    ? undefined
    : "It is not in the code, but may be only a key, a variable or a term.";
}

function claimOf(document: Document, statement: Statement, sighting: Sighting, isPlan: boolean): NameClaim[] {
  const { start, end, place, isCall } = sighting;
  const text = document.source.slice({ start, end });
  if (text.length < MIN_LENGTH || !/[a-z]/.test(text) || isStandIn(text)) return [];
  const isCommitType =
    lists["commit-types"].includes(text) && COMMIT_SCOPE.test(lineAfter(document.source.text, end, 60));
  if (isCommitType || lists["built-in-errors"].includes(text)) return [];
  const words = wordingAt(document, statement, sighting);
  if (words.sense === "gone" || words.sense === "supposed" || !isName(text, sighting, words)) return [];
  const doubt = doubtAbout(document, statement, words, isPlan) ?? doubtAboutName(text, sighting, words);
  return [{ start, end, text, statement, isMade: words.isMade, isCall, isBare: place === "prose", doubt }];
}

/** The functions, classes and tests that ticked tasks, lists of changed files and verified rows name. */
export const findNameClaims = (document: Document, isPlan: boolean): NameClaim[] =>
  claimingStatements(document, isPlan)
    .filter((statement) => !isAboutProse(document, statement))
    .flatMap((statement) =>
      sightingsIn(document, statement).flatMap((sighting) => claimOf(document, statement, sighting, isPlan)),
    );
