import wording from "virtual:data/claims/wording";
import type { Document } from "../../../core/document.js";
import { type Span, spanAt, spansWithin } from "../../../core/source.js";
import { looksLikeFile } from "../../citations/file-names.js";
import { findMentions } from "../../citations/find/find.js";
import type { Statement } from "../../claims/statement.js";
import { anyOf } from "../../document/phrases.js";
import { blanked } from "../../document/prose.js";

/** A word that is placed or spelt as a name in code would be. */
export interface Sighting extends Span {
  /** A code span of its own, a longer one, or none. */
  place: "span" | "expression" | "prose";
  isCall: boolean;
  /** It is part of a longer name, as in `Page.reload`. */
  isPart: boolean;
}

const MAX_CODE_LENGTH = 300;
/** As in `class Cart`, `<PriceTag />` and `tests/a.py::test_total`. */
const BEFORE_NAME = String.raw`(?:${anyOf(wording.declarers)} )*[<@]?(?:[\w./-]+::|[\w./-]+\.\w+[:#])??`;
const NAME = String.raw`(?:\w+(?:\.|::|#))*[A-Za-z_]\w*`;
/** Arguments, or their number as in Elixir's `fetch!/2`. */
const CALL = String.raw`[?!]?(?:(?:<[^()]*>)?\(.*|/\d(?:[,/]\d)*)`;
/** Type arguments, a tag's end, Ruby's `valid?`, or a test's case as in `TestTotal/empty` and `test_total[0]`. */
const AFTER_NAME = String.raw`<.*>| ?/?>|[?!]|(?<=\b(?:Test[A-Z]|test_)\w*)(?:/\w+|\[.*\])`;
/** The rest of a declaration or a tag: `Cart { items }`, `Cart extends Base`, `<PriceTag cents={5} />`. */
const BODY = String.raw` ?\{.*| (?:=|extends|implements) .*|(?<=<\w+) .*>`;
const CODE = new RegExp(
  String.raw`^(\x60+ ?${BEFORE_NAME})(${NAME})(?:(${CALL})|${AFTER_NAME}|(${BODY}))? ?\x60+$`,
  "s",
);
/** In a longer span, what is called and the tests that a command runs. A string holds neither. */
const IN_EXPRESSION = /"[^"]*"|'[^']*'|(?<![\w$/-])(?:(\w+)(?=\()|(?:test_|Test[A-Z])\w+(?![\w./*-]))/g;
/** Outside code: a call, or a word that is made of several. */
const IN_PROSE =
  /(?<![\w./\\@$-])(?:[A-Za-z_][\w.]{0,80}(?=\(\))|(?:[A-Z]\w{0,80}\.)?[A-Za-z][a-z\d]+(?:[A-Z]+[a-z]|_[a-z])\w*|Test[A-Z]\w+)(?![\w/-]|\.\w|\*(?!\*))/g;

/** Of `Cart.addItem`, the last part, and an owner that is spelt like a class. */
function partsIn(name: string, start: number, place: Sighting["place"], isCall: boolean): Sighting[] {
  return Array.from(name.matchAll(/\w+/g)).flatMap(({ 0: word, index }) => {
    const isLast = index + word.length === name.length;
    const span = { start: start + index, end: start + index + word.length };
    return isLast || /^[A-Z][a-z]+[A-Z]/.test(word)
      ? { ...span, place, isCall: isCall && isLast, isPart: word !== name }
      : [];
  });
}

function inCode(code: string, start: number): Sighting[] {
  const [, lead = "", name = "", call, body] = CODE.exec(code) ?? [];
  const isNamed = call || !looksLikeFile(name);
  const leading = isNamed
    ? partsIn(name, start + lead.length, body ? "expression" : "span", Boolean(call))
    : [];
  const others = Array.from(code.matchAll(IN_EXPRESSION)).flatMap(({ 0: word, 1: called, index }) =>
    index < lead.length + name.length || /^["']/.test(word)
      ? []
      : partsIn(word, start + index, "expression", Boolean(called)).map((part) => ({
          ...part,
          isPart: code.charAt(index - 1) === ".",
        })),
  );
  return [...leading, ...others];
}

function inProse(prose: string, start: number): Sighting[] {
  return Array.from(prose.matchAll(IN_PROSE)).flatMap(({ 0: name, index }) => {
    const after = prose.slice(index + name.length, index + name.length + 4);
    return partsIn(name, start + index, "prose", /^\((?!e?s\))/.test(after));
  });
}

export function sightingsIn(document: Document, statement: Statement): Sighting[] {
  const { codeSpans = [], comments = [] } = document.markdown ?? {};
  const { files } = findMentions(document);
  const quoted = spansWithin(codeSpans, statement)
    .filter(({ start, end }) => end - start <= MAX_CODE_LENGTH)
    .flatMap((span) => inCode(document.source.slice(span), span.start));
  const bare = inProse(blanked(document, statement, codeSpans, comments), statement.start).filter(
    ({ start }) => !spanAt(files, start),
  );
  return [...quoted, ...bare].sort((a, b) => a.start - b.start);
}
