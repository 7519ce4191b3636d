import lists from "virtual:data/claims/code";
import wording from "virtual:data/claims/wording";
import type { Document } from "../../../core/document.js";
import { type Span, spanAt, spansWithin } from "../../../core/source.js";
import { looksLikeFile } from "../../citations/file-names.js";
import { findMentions } from "../../citations/find/find.js";
import type { Statement } from "../../claims/statement.js";
import { anyOf } from "../../document/phrases.js";
import { blanked } from "../../document/prose.js";
import { type Claimed, claimingStatements, doubtAbout } from "../claimed.js";
import { type Wording, wordingAt } from "../wording.js";
import { mayBeCode } from "./code.js";
import { partsOf } from "./spellings.js";

export interface NameClaim extends Claimed, Pick<Wording, "isMade"> {
  /** Its spelling or a word beside it says that it is a function, a class or a test, and no key or variable. */
  isCode: boolean;
}

interface Sighting extends Span {
  isCall: boolean;
  /** It has no backticks. */
  isBare?: boolean;
  /** It is part of a longer name, as in `Page.reload`. */
  isPart: boolean;
}

const MAX_CODE_LENGTH = 300;
const MIN_LENGTH = 4;
/** As in `class Cart`, `<PriceTag />` and `tests/a.py::test_total`. */
const BEFORE_NAME = String.raw`(?:${anyOf(wording.declarers)} )*[<@]?(?:[\w./-]+::|[\w./-]+\.\w+[:#])??`;
const NAME = String.raw`(?:\w+(?:\.|::|#))*[A-Za-z_]\w*`;
/** Arguments, or their number as in Elixir's `fetch!/2`. */
const CALL = String.raw`[?!]?(?:(?:<[^()]*>)?\(.*|/\d(?:[,/]\d)*)`;
/** Type arguments, a tag's end, Ruby's `valid?`, or a test's case as in `TestTotal/empty` and `test_total[0]`. */
const AFTER_NAME = String.raw`<.*>| ?/?>|[?!]|(?<=\b(?:Test[A-Z]|test_)\w*)(?:/\w+|\[.*\])`;
const CODE = new RegExp(
  String.raw`^(\x60+ ?${BEFORE_NAME})(${NAME})(?:(${CALL})|${AFTER_NAME})? ?\x60+$`,
  "s",
);
/** Outside code: a call, or a word that is made of several. */
const IN_PROSE =
  /(?<![\w./\\@$-])(?:[A-Za-z_][\w.]{0,80}(?=\(\))|[A-Za-z][a-z\d]+(?:[A-Z][a-z]|_[a-z])\w*|Test[A-Z]\w+)(?![\w/-]|\.\w|\*(?!\*))/g;
const TEST = /^(?:test_|[Tt]est[A-Z])/;
const CAMEL = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}/;
const SNAKE = /[a-z\d]_[a-zA-Z]/;

/** Of `Cart.addItem`, the last part, and an owner that is spelt like a class. */
function partsIn(name: string, start: number, isCall: boolean): Sighting[] {
  return Array.from(name.matchAll(/\w+/g)).flatMap(({ 0: word, index }) => {
    const isLast = index + word.length === name.length;
    const span = { start: start + index, end: start + index + word.length };
    return isLast || /^[A-Z][a-z]+[A-Z]/.test(word)
      ? { ...span, isCall: isCall && isLast, isPart: word !== name }
      : [];
  });
}

function sightingsIn(document: Document, statement: Statement): Sighting[] {
  const { codeSpans = [], comments = [] } = document.markdown ?? {};
  const inCode = spansWithin(codeSpans, statement).flatMap((span) => {
    const code = span.end - span.start > MAX_CODE_LENGTH ? "" : document.source.slice(span);
    const [, lead = "", name, call] = CODE.exec(code) ?? [];
    return name && (call || !looksLikeFile(name))
      ? partsIn(name, span.start + lead.length, Boolean(call))
      : [];
  });
  const prose = blanked(document, statement, codeSpans, comments);
  const inProse = Array.from(prose.matchAll(IN_PROSE)).flatMap(({ 0: name, index }) =>
    partsIn(
      name,
      statement.start + index,
      /^\((?!e?s\))/.test(prose.slice(index + name.length, index + name.length + 4)),
    ).map((part) => ({ ...part, isBare: true })),
  );
  const { files } = findMentions(document);
  return [...inCode, ...inProse.filter(({ start }) => !spanAt(files, start))].sort(
    (a, b) => a.start - b.start,
  );
}

const isStandIn = (name: string) =>
  partsOf(name).some((part) => lists["stand-in-parts"].includes(part)) || /__|_$|^[a-z]{2,3}X$/.test(name);

/** What a statement says of a prompt or a manual is in that file, and need not be in the code. */
function isAboutProse(document: Document, statement: Statement): boolean {
  const files = spansWithin(findMentions(document).files, statement);
  return files.length > 0 && !files.some(({ path }) => mayBeCode(path));
}

/** The functions, classes and tests that ticked tasks, lists of changed files and verified rows name. */
export function findNameClaims(document: Document, isPlan: boolean): NameClaim[] {
  return claimingStatements(document, isPlan).flatMap((statement) => {
    if (isAboutProse(document, statement)) return [];
    return sightingsIn(document, statement).flatMap(({ start, end, isCall, isBare, isPart }): NameClaim[] => {
      const text = document.source.slice({ start, end });
      if (text.length < MIN_LENGTH || !/[a-z]/.test(text) || isStandIn(text)) return [];
      const words = wordingAt(document, statement, { start, end });
      const { sense, isDirect, isMade, isCalledCode } = words;
      if (sense === "gone" || sense === "supposed") return [];
      // In prose, `PostgreSQL` and `GitHub` are spelt as classes are.
      const isIntroduced = /^[A-Z]/.test(text) ? isMade && isCalledCode : isMade || isCalledCode;
      if (isBare && !isCall && !TEST.test(text) && (!isIntroduced || words.isAside)) return [];
      const isCode = isCall || isCalledCode || TEST.test(text);
      const isClass = /^[A-Z][a-z]/.test(text) && isDirect;
      const doubt =
        isPart && !isDirect
          ? "It is not in the code, but may be a library's."
          : doubtAbout(statement, words, isPlan);
      return isCode || isClass || CAMEL.test(text) || SNAKE.test(text)
        ? [{ start, end, text, statement, isMade, isCode, doubt }]
        : [];
    });
  });
}
