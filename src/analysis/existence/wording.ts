import words from "virtual:claims";
import type { Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import { lastStartingBy, type Span, spansWithin } from "../../core/source.js";
import { findMentions } from "../citations/find/find.js";
import type { Statement } from "../claims/statement.js";
import { anyOf } from "../document/phrases.js";
import { blanked } from "../document/prose.js";

/** What the words around a path or a name say of it. */
export type Sense = "there" | "gone" | "supposed" | "run-time";

type State = Sense | "removed" | "denied";

const { wording } = words;
const CUES = ["denies", "supposes", "removes", "replaces", "runs", "makes", "places", "successors"] as const;
const whole = (list: readonly string[]) => String.raw`(?<![\w/.-])${anyOf(list)}(?![\w/-])`;
const CUE = new RegExp(
  [...CUES.map((cue) => `(${whole(wording[cue])})`), String.raw`[.;!?](?=\s)|\||\s[—–]\s|[()]`].join("|"),
  "gi",
);
const REACH = 100;
/** Other paths or names of a list, and a few small words, may stand between. */
const GONE_AFTER = new RegExp(
  String.raw`^(?:[^\p{L}.;→>]|and\b)*(?:(?:[\p{L}'’]+[^\p{L}\0.;→>]+){0,2}${whole(wording.gone)}|→|(?<=[-=])>)`,
  "iu",
);

function next(state: State, cue: (typeof CUES)[number]): State {
  if (cue === "denies") return "denied";
  if (state === "denied" || state === "supposed") return state;
  if (cue === "supposes") return "supposed";
  if (cue === "removes") return "removed";
  if (cue === "replaces") return "gone";
  if (cue === "runs") return state === "there" ? "run-time" : state;
  if (cue === "places") return state === "removed" ? "there" : state;
  if (cue === "successors") return state === "run-time" ? state : "there";
  return "there";
}

interface Reading {
  /** The statement's text, with `\0` for each character of code or of a path. */
  prose: string;
  /** Each offset from which a new state holds. */
  turns: { start: number; state: State }[];
}

function proseIn(document: Document, statement: Statement): string {
  const { codeSpans = [], comments = [] } = document.markdown ?? {};
  const characters = blanked(document, statement, comments).split("");
  for (const { start, end } of [codeSpans, findMentions(document).files].flatMap((spans: readonly Span[]) =>
    spansWithin(spans, statement),
  ))
    characters.fill("\0", start - statement.start, end - statement.start);
  return characters.join("");
}

function read(document: Document, statement: Statement): Reading {
  const prose = proseIn(document, statement);
  const turns: Reading["turns"] = [];
  const outer: State[] = [];
  let state: State = "there";
  for (const match of prose.matchAll(CUE)) {
    const cue = CUES.find((_, index) => match[index + 1] !== undefined);
    // What is said in brackets ends with them.
    if (match[0] === "(") outer.push(state);
    else if (match[0] === ")") state = outer.pop() ?? state;
    else state = cue ? next(state, cue) : "there";
    turns.push({ start: statement.start + match.index, state });
  }
  return { prose, turns };
}

const readings = new WeakMap<Statement, Reading>();

export function senseAt(document: Document, statement: Statement, { start, end }: Span): Sense {
  const { prose, turns } = remember(readings, statement, () => read(document, statement));
  const state = turns[lastStartingBy(turns.length, (at) => turns[at]?.start ?? 0, start)]?.state ?? "there";
  if (state === "removed" || state === "denied") return "gone";
  const after = prose.slice(end - statement.start, end - statement.start + REACH);
  return GONE_AFTER.test(after) ? "gone" : state;
}
