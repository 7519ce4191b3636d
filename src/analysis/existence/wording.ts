import wording from "virtual:data/claims/wording";
import type { Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import { lastStartingBy, type Span, spanAt, spansWithin } from "../../core/source.js";
import { findMentions } from "../citations/find/find.js";
import type { Statement } from "../claims/statement.js";
import { anyOf } from "../document/phrases.js";
import { blanked } from "../document/prose.js";

/** What the words around a path or a name say of it. */
export interface Wording {
  sense: "there" | "gone" | "supposed" | "run-time";
  /** It is what was made, as in "Add …". */
  isMade: boolean;
  /** It was made, or it stands alone at the start of its item or cell. Otherwise it may be only the topic. */
  isDirect: boolean;
  /** It is where something was made, as in "Add the rates to …". */
  isPlace: boolean;
  /** A word beside it calls it a function, a class or the like. */
  isCalledCode: boolean;
  /** It stands in brackets, among other words. */
  isAside: boolean;
}

type State = "there" | "made" | "removed" | "replaced" | "denied" | "supposed" | "run-time";

const CUES = ["denies", "supposes", "removes", "replaces", "runs", "makes", "places", "successors"] as const;
const whole = (...lists: string[][]) => String.raw`(?<![\w/.-])${anyOf(lists.flat())}(?![\w/-])`;
const CLAUSE_END = String.raw`[.;!?](?=\s)|[|。；]|\s[—–]\s|,(?= (?!and |or |nor )[a-z]+ [a-z])`;
const CUE = new RegExp(
  [...CUES.map((cue) => `(${whole(wording[cue])})`), CLAUSE_END, "[()]|: "].join("|"),
  "gi",
);

/** How far from a path or a name its own words are looked for. */
const REACH = 100;
const LABEL_LENGTH = 20;
const MARKS = String.raw`[\s*_:"'\[\]]*`;
/** The other members of a list. */
const OTHERS = String.raw`(?:[\0,/&+\s*_]|and\b)*`;
const NOUNS = [wording["file-nouns"], wording["code-nouns"]];
const GONE_AFTER = new RegExp(
  String.raw`^(?:[^a-z.;→>]|and\b)*(?:[a-z']+[^a-z'\0.;→>]+){0,2}${whole(wording.gone)}`,
  "i",
);
/** An arrow to another name. In a chain of them, or before plain words, it shows a flow or a result. */
const RENAMED_AFTER =
  /^(?:[\0\s*_,/&+()"']|and\b)*(?:→|[-=]>)[\s*_"']*(?:\0|\w+(?:[a-z][A-Z]|_|\())(?![^,;|→]*(?:→|[-=]>))/;
const ARROW_BEFORE = /(?:→|[-=]>)[\s*_]*$/;
/** As in "`a.ts` or a new `b.ts`". */
const ALTERNATIVE = [/\bor(?: (?:in|to)\b)?(?: an? (?:[a-z]+ ){0,3}|[\s*(])[\s*(]*$/i, /^[\s*,(]+or\b/i];
const MADE_BEFORE = new RegExp(
  `${whole(wording.makes)}${MARKS}(?:${whole(wording.articles, ...NOUNS)}${MARKS}){0,3}${OTHERS}$`,
  "i",
);
const MADE_AFTER = new RegExp(
  `^${MARKS}(?:${whole(...NOUNS)} )?(?:(?:is|was) )?(?:exists?|added|implemented)\\b`,
  "i",
);
const PLACE_BEFORE = new RegExp(String.raw`\b(?:in|to|at|into|under)${MARKS}${OTHERS}$`, "i");
/** A box, a task's number, tags such as `[P]`, and a label such as "File:". */
const LEAD = new RegExp(
  String.raw`(?:^(?:\[.\] )?(?:[A-Z-]{0,6}\d[\w.]* )?(?:\[\w+\] )*|\|)[^\w|]*(?:${whole(...NOUNS)}s?[*_]*:)?[^\w|]*$`,
  "i",
);
const ASIDE = [/[(（][^()（）a-z]*[a-z]{2}[^()（）]*$/i, /^[^()（）a-z]*[a-z]{2}[^()（）]*[)）]/i];
const CODE_NOUN = [
  new RegExp(`${whole(wording["code-nouns"])}${MARKS}$`, "i"),
  new RegExp(`^${MARKS}${whole(wording["code-nouns"])}`, "i"),
];

/** Brackets that hold only names are a list, and no aside. */
const withoutNames = (text: string) => text.replace(/\b[A-Za-z][a-z\d]+[A-Z_]\w*|\band\b/g, "\0");

function next(state: State, cue: (typeof CUES)[number]): State {
  if (cue === "denies") return "denied";
  if (state === "denied" || state === "supposed") return state;
  if (cue === "supposes") return "supposed";
  if (cue === "removes") return "removed";
  if (cue === "replaces") return "replaced";
  if (cue === "makes") return "made";
  if (cue === "runs") return state === "there" || state === "made" ? "run-time" : state;
  const isOver = state === "removed" || (state === "replaced" && cue === "successors");
  return isOver ? "there" : state;
}

interface Reading {
  /** The statement's text, with `\0` for each character of code or of a path. */
  prose: string;
  /** Each offset from which a new state holds. */
  turns: { start: number; state: State }[];
}

function proseIn(document: Document, statement: Statement): string {
  const { codeSpans = [], comments = [] } = document.markdown ?? {};
  const characters = blanked(document, statement, comments).replaceAll("’", "'").split("");
  const masked = [codeSpans, findMentions(document).files].flatMap((spans: readonly Span[]) =>
    spansWithin(spans, statement),
  );
  for (const { start, end } of masked) characters.fill("\0", start - statement.start, end - statement.start);
  return characters.join("");
}

function read(document: Document, statement: Statement): Reading {
  const prose = proseIn(document, statement);
  const turns: Reading["turns"] = [];
  const outer: State[] = [];
  let state: State = "there";
  let cueAt = 0;
  for (const match of prose.matchAll(CUE)) {
    const cue = CUES.find((_, index) => match[index + 1] !== undefined);
    // What is said in brackets ends with them.
    if (match[0] === "(") outer.push(state);
    else if (match[0] === ")") state = outer.pop() ?? state;
    // "No change to the API: `a.ts`" denies the change, and "Not written: `a.ts`" the file.
    else if (match[0] === ": ")
      state = state === "denied" && match.index - cueAt > LABEL_LENGTH ? "there" : state;
    else state = cue ? next(state, cue) : "there";
    if (cue === "denies") cueAt = match.index;
    turns.push({ start: statement.start + match.index, state });
  }
  return { prose, turns };
}

const readings = new WeakMap<Statement, Reading>();

export function wordingAt(document: Document, statement: Statement, span: Span): Wording {
  const { prose, turns } = remember(readings, statement, () => read(document, statement));
  const { start, end } = spanAt(document.markdown?.codeSpans ?? [], span.start) ?? span;
  const state =
    turns[lastStartingBy(turns.length, (at) => turns[at]?.start ?? 0, start - 1)]?.state ?? "there";
  const [from, to] = [start - statement.start, end - statement.start];
  // A run of masked characters is one, so that a long list stays within reach.
  const before = prose
    .slice(Math.max(0, from - 4 * REACH), from)
    .replace(/\0+/g, "\0")
    .slice(-REACH);
  const after = prose
    .slice(to, to + 4 * REACH)
    .replace(/\0+/g, "\0")
    .slice(0, REACH);
  const isBeside = ([left, right]: RegExp[], seen = (text: string) => text) =>
    Boolean(left?.test(seen(before)) || right?.test(seen(after)));
  const senseOf = (): Wording["sense"] => {
    if (state === "removed" || state === "replaced" || state === "denied") return "gone";
    if (GONE_AFTER.test(after) || (RENAMED_AFTER.test(after) && !ARROW_BEFORE.test(before))) return "gone";
    if (isBeside(ALTERNATIVE)) return "supposed";
    return state === "made" ? "there" : state;
  };
  const isMade = isBeside([MADE_BEFORE, MADE_AFTER]);
  return {
    sense: senseOf(),
    isMade,
    isDirect: isMade || (LEAD.test(before) && !/^[\s*_]*[a-z]/i.test(after)),
    isPlace: state === "made" && PLACE_BEFORE.test(before),
    isCalledCode: isBeside(CODE_NOUN),
    isAside: isBeside(ASIDE, withoutNames),
  };
}
