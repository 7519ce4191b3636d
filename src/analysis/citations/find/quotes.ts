import { wordLists } from "virtual:citations";
import { matchesIn } from "../../../core/matches.js";
import type { Span } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";
import type { Quote } from "../citation.js";
import { extensionOf } from "../file-names.js";
import { languageOf } from "../languages.js";
import type { Sighting } from "./in-text.js";
import { moodOf } from "./mood.js";
import { lineAfter, lineBefore, type Passage } from "./passages.js";

const LINE_REACH = 450;
const MAX_NEARBY = 8;
const CODE_SPAN = /(?<!`)(``?)(?!`)(.{1,400}?)(?<!`)\1(?!`)/g;
const NOUN = anyOf(wordLists.codeNouns);
/** What may stand between a citation and the code after it. */
const LEADS_TO_CODE = new RegExp(
  String.raw`^[*\])]{0,3}(?:\([^\s()]*\))?[*]{0,2} ?(?:[:：(（|—–-]|--|${anyOf(wordLists.quotingVerbs)}:?)? ?\*{0,2}$`,
);
/** What may stand between code and the citation after it. */
const LEADS_TO_CITATION = new RegExp(
  String.raw`^\*{0,2}(?: ${NOUN})?(?: (?:is )?${anyOf(wordLists.codeParticiples)})? ?(?:[(（](?:see |at |in )?|at|in|@|[|:—–-]) ?[*[]{0,3}(?:[^\]]*\]\()?$`,
);
/** Looser forms of the two: "`x` guard in a.ts:3", "a.ts:3 - the main `x` function". */
const WORD_BEFORE_CITATION = /^\*{0,2} [a-z]{3,16}\*{0,2} (?:at|in) [*[]{0,3}$/;
const WORDS_BEFORE_CODE = new RegExp(
  String.raw`^[*\])]{0,3}(?:\([^\s()]*\))?\*{0,2} ?(?:[:：—–-]|--) (?:(?!${anyOf(wordLists.detachingPrepositions)} )[A-Za-z]{1,12} ){1,2}$`,
);
const VERB_BEFORE_CODE = new RegExp(String.raw`^[*\])]{0,3} ${anyOf(wordLists.usingVerbs)} $`);
/** "a.ts:3 now calls `x()`", "changed a.ts:3 to `x()`". */
const NOW_HAS = new RegExp(
  String.raw`^[*\])]{0,3} ${anyOf(wordLists.reportsChange)} ${anyOf([...wordLists.quotingVerbs, ...wordLists.usingVerbs])}:? $`,
);
const CHANGED = new RegExp(String.raw`\b${anyOf(wordLists.changedTo)} [*[]{0,3}$`, "i");
const ENDS_CLAUSE = new RegExp(String.raw`(?:\b|(?=,))${anyOf(wordLists.endsClause)}\b`);
const CODE_FIELD =
  /^[`*]{0,3} {0,2}\r?\n[ \t>*]{0,12}(?:code|snippet|quote)\*{0,2}:\*{0,2} `([^`\n]{1,400})`/i;
const CRITICISM = new RegExp(String.raw`^[*\])]{0,3} ${anyOf(wordLists.criticism)} (?!be\b|exist|appear)`);
const GOVERNS_CODE = new RegExp(String.raw`\b${anyOf(wordLists.governsCode)} [*_]{0,2}$`, "i");
const EXCLUDES_CODE = new RegExp(String.raw`\b${anyOf(wordLists.excludesCode)} [*_]{0,2}$`, "i");
const POINTS_BACK = new RegExp(String.raw`^[^.;|\x60]{0,80}\b${anyOf(wordLists.pointsBack)}\b`, "i");
const FILE_LABEL = /^[\s>*_-]*(?:\p{L}[\p{L} ]{0,20}[*_]*[:：][*_\s]*)?[`[*]*$/u;

/** A block in another language is output, a diff or a translation. */
function mayBeWrittenIn(fence: string | undefined, path: string): boolean {
  const [language = "", extension] = [fence?.toLowerCase(), extensionOf(path)];
  const isAlike = language === "" || language.startsWith(extension);
  return isAlike || languageOf(language) === languageOf(extension);
}

interface CodeSpan extends Span {
  text: string;
}

/** The code spans on a citation's line, apart from the one that holds it. */
function spansAround(line: string, at: Span): { own: Span; others: CodeSpan[] } {
  const spans = matchesIn(line, CODE_SPAN).map(({ 0: whole, 2: text = "", index }) => ({
    start: index,
    end: index + whole.length,
    text: text.trim().replaceAll("\\|", "|").replace(/\\$/, "…"),
  }));
  const holders = spans.filter((span) => span.start < at.end && at.start < span.end);
  const own = {
    start: Math.min(at.start, holders[0]?.start ?? at.start),
    end: Math.max(at.end, holders.at(-1)?.end ?? 0),
  };
  return { own, others: spans.filter((span) => !holders.includes(span)) };
}

/** What the sentence around a stretch of a line says of the code. */
function moodAround(line: string, from: number, to: number): ReturnType<typeof moodOf> {
  const clauses = (text: string) => text.replace(CODE_SPAN, " ").split(/[.;|] /);
  const words = [
    clauses(line.slice(0, from)).at(-1),
    ...clauses(line.slice(from, to)),
    CRITICISM.test(line.slice(to)) ? "" : clauses(line.slice(to))[0]?.split(ENDS_CLAUSE)[0],
  ];
  return moodOf(words.join(" "));
}

/** On a line with several citations, a dash or a cell border does not say whose the code is. */
function tieBefore(gap: string, isAlone: boolean): Quote["tie"] | undefined {
  if (LEADS_TO_CITATION.test(gap)) return isAlone || /[(（@a-z]/.test(gap) ? "firm" : undefined;
  return WORD_BEFORE_CITATION.test(gap) ? "source" : undefined;
}

function tieAfter(lead: string, gap: string, isAlone: boolean): Quote["tie"] | undefined {
  if (NOW_HAS.test(gap) || (gap === " to " && CHANGED.test(lead))) return "firm";
  if (LEADS_TO_CODE.test(gap)) return isAlone || !gap.includes("|") ? "firm" : undefined;
  return isAlone && (WORDS_BEFORE_CODE.test(gap) || VERB_BEFORE_CODE.test(gap)) ? "source" : undefined;
}

function inlineQuotes({ text }: Passage, sighting: Sighting, isAlone: boolean): Quote[] {
  const before = lineBefore(text, sighting.start, LINE_REACH);
  const line = before + text.slice(sighting.start, sighting.end) + lineAfter(text, sighting.end, LINE_REACH);
  const { own, others } = spansAround(line, {
    start: before.length,
    end: before.length + sighting.end - sighting.start,
  });
  const previous = others.findLast((span) => span.end <= own.start);
  const next = others.find((span) => span.start >= own.end);
  const leadsIn = previous && tieBefore(line.slice(previous.end, own.start), isAlone);
  // In "`a` (a.ts:1) - `b` (b.ts:2)" the `b` is the second citation's.
  const leadsOut =
    next &&
    (isAlone || !leadsIn) &&
    tieAfter(line.slice(0, own.start), line.slice(own.end, next.start), isAlone);
  const ties = new Map<CodeSpan, Pick<Quote, "tie" | "proposed">>();
  const isExcluded = leadsIn && EXCLUDES_CODE.test(line.slice(0, previous.start));
  const moodIn = leadsIn && !isExcluded && moodAround(line, previous.start, own.end);
  if (moodIn) ties.set(previous, { tie: leadsIn, ...moodIn });
  const moodOut = leadsOut && moodAround(line, own.start, next.end);
  if (moodOut) ties.set(next, { tie: leadsOut, ...moodOut });
  const isIndirect = (span: CodeSpan) =>
    span === previous ? GOVERNS_CODE.test(line.slice(0, span.start)) : POINTS_BACK.test(line.slice(span.end));
  const distance = (span: CodeSpan) => (ties.has(span) ? 0 : Math.abs(span.start - own.start));
  return others
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, MAX_NEARBY)
    .map(
      (span): Quote => ({ text: span.text, tie: "nearby", ...ties.get(span), isIndirect: isIndirect(span) }),
    );
}

/** In `grep -n` output the rest of the line is the code. A compiler's message is simply not found. */
function outputQuote({ text }: Passage, { end }: Sighting): Quote[] {
  const code = /^:(.*\S)/.exec(lineAfter(text, end))?.[1];
  return code ? [{ text: code.trim(), tie: "source" }] : [];
}

/** A `Code:` field on the line after a citation. */
function fieldQuote({ text }: Passage, { end }: Sighting): Quote[] {
  const code = CODE_FIELD.exec(text.slice(end, end + LINE_REACH))?.[1];
  return code ? [{ text: code.trim(), tie: "firm" }] : [];
}

/** A code block straight after a citation, or one that opens with the citation as a comment. */
function blockQuote(passage: Passage, sighting: Sighting, next: Passage | undefined, lead: string): Quote[] {
  const isInside = passage.block?.type === "code";
  const block = isInside ? passage.block : next?.block;
  if (block?.type !== "code" || passage.block?.type === "row") return [];
  const before = lineBefore(passage.text, sighting.start);
  const after = passage.text.slice(sighting.end, sighting.end + 200);
  if (isInside) {
    // Cursor's fence names the lines that it holds.
    if (/^ *`{3,}$/.test(before)) return [{ text: block.content, tie: "firm", isBlock: true }];
    const opensBlock = /^[^\n]*\n\s*(?:\/\/|#|--|\/\*|<!--) ?(?:\w+:? )?$/.test(
      passage.text.slice(0, Math.min(200, sighting.start)),
    );
    if (!opensBlock) return [];
  } else if (
    after.includes("\n") &&
    !/^[^\n]*\n[\s*]*(?:code|current(?: code)?|evidence|snippet)[*:\s]*$/i.test(after)
  )
    return [];
  const words = `${lead} ${before} ${isInside ? lineAfter(passage.text, sighting.end) : after}`.replace(
    CODE_SPAN,
    "",
  );
  const introduces =
    isInside ||
    (FILE_LABEL.test(before) && (/\p{L}/u.test(before) || sighting.start === before.length)) ||
    /^[`*)\]]*(?:\([^\s()]*\))?[*:：\s]*$/.test(after);
  // Under a list of places, a block shows what they have in common.
  const followsList = passage.block?.item !== undefined && passage.block.item !== block.item;
  const mood = moodOf(words);
  const isTied =
    introduces &&
    !followsList &&
    sighting.mention.ranges.length === 1 &&
    mood &&
    mayBeWrittenIn(block.language, sighting.mention.path);
  const tie = isInside ? "source" : "firm";
  return [{ text: block.content, tie: isTied ? tie : "nearby", isBlock: true, ...mood }];
}

/** A citation may be the caption of the block over it. */
const captionedQuote = (previous: Passage | undefined): Quote[] =>
  previous?.block?.type === "code" ? [{ text: previous.block.content, tie: "nearby", isBlock: true }] : [];

/** Gives each citation of a passage the code that is quoted with it. */
export function attachQuotes(
  sightings: readonly Sighting[],
  passages: readonly Passage[],
  index: number,
): void {
  const passage = passages[index];
  if (!passage) return;
  const previous = passages[index - 1];
  const lead =
    previous?.block?.type === "heading" || passage.block?.type === "code"
      ? (previous?.text.slice(-200) ?? "")
      : "";
  for (const [nth, sighting] of sightings.entries()) {
    const { mention } = sighting;
    const sharesLine = (other: Sighting | undefined) =>
      other &&
      !passage.text
        .slice(Math.min(other.end, sighting.end), Math.max(other.start, sighting.start))
        .includes("\n");
    const isAlone = !sharesLine(sightings[nth - 1]) && !sharesLine(sightings[nth + 1]);
    mention.quotes = [
      ...(mention.label ? [{ text: mention.label, tie: "source" } as const] : []),
      ...(passage.block?.type === "code"
        ? outputQuote(passage, sighting)
        : [...inlineQuotes(passage, sighting, isAlone), ...fieldQuote(passage, sighting)]),
      ...(sightings.length === 1
        ? [...blockQuote(passage, sighting, passages[index + 1], lead), ...captionedQuote(previous)]
        : []),
    ];
  }
}
