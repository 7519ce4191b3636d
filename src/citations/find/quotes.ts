import type { Span } from "../../document/source.js";
import type { Quote } from "../citation.js";
import type { Sighting } from "./in-text.js";
import { lineAfter, lineBefore, type Passage } from "./passages.js";

const MAX_NEARBY = 8;
const CODE_SPAN = /(?<!`)(``?)(?!`)(.{1,400}?)(?<!`)\1(?!`)/g;
const NOUN = "(?:function|method|class|helper|call|constant|field|type|interface|struct|enum|hook|component|check)";
/** What may stand between a citation and the code after it. */
const LEADS_TO_CODE = /^[*\])]{0,3}(?:\([^\s()]*\))?[*]{0,2} ?(?:[:：(（|—–-]|--|(?:has|contains|reads|says|shows|defines|declares):?)? ?\*{0,2}$/;
/** What may stand between code and the citation after it. */
const LEADS_TO_CITATION = new RegExp(
  String.raw`^\*{0,2}(?: ${NOUN})?(?: (?:is )?(?:defined|declared|found|called|used))? ?(?:[(（](?:see |at |in )?|at|in|@|[|:—–-]) ?[*[]{0,3}(?:[^\]]*\]\()?$`,
);
/** The text is about code that is absent, gone or still to be written. */
const NOT_AS_IT_STANDS =
  /\b(?:no|not|never|without|missing|lacks?|absent|\w+n't|remov\w+|delet\w+|drop(?:ped)?|renam\w+|replac\w+|eliminat\w+|instead|should|must|needs?|would|could|will|add|change[ds]?|use|was|were|old|previous(?:ly)?|former(?:ly)?|propos\w+|suggest\w+|recommend\w+|fix(?:e[sd])?|after|before|new|example|e\.g|like|todo|insert|update|extend|mirror|pattern)\b|→|->|=>/i;
const SOURCE_LANGUAGE_NOT = /^(?:text|txt|plain(?:text)?|console|output|log|mermaid|diff|patch|shell|terminal|pseudo\w*)$/i;
const FILE_LABEL = /^[\s>*_-]*(?:\p{L}[\p{L} ]{0,20}[*_]*[:：][*_\s]*)?[`[*]*$/u;

interface CodeSpan extends Span {
  text: string;
}

/** The code spans on a citation's line, apart from the one that holds it. */
function spansAround(line: string, at: Span): { own: Span; others: CodeSpan[] } {
  const spans = Array.from(line.matchAll(CODE_SPAN), ({ 0: whole, 2: text = "", index }) => ({
    start: index,
    end: index + whole.length,
    text: text.trim().replaceAll("\\|", "|").replace(/\\$/, "…"),
  }));
  const holders = spans.filter((span) => span.start < at.end && at.start < span.end);
  const own = { start: Math.min(at.start, holders[0]?.start ?? at.start), end: Math.max(at.end, holders.at(-1)?.end ?? 0) };
  return { own, others: spans.filter((span) => !holders.includes(span)) };
}

function inlineQuotes({ text }: Passage, sighting: Sighting, isAlone: boolean): Quote[] {
  const before = lineBefore(text, sighting.start, 600);
  const line = before + text.slice(sighting.start, sighting.end) + lineAfter(text, sighting.end, 600);
  const { own, others } = spansAround(line, { start: before.length, end: before.length + sighting.end - sighting.start });
  const previous = others.findLast((span) => span.end <= own.start);
  const next = others.find((span) => span.start >= own.end);
  const prose = (from: number, to: number) => line.slice(Math.max(0, from), to).replace(CODE_SPAN, "");
  const isFactual = (from: number, to: number) =>
    !NOT_AS_IT_STANDS.test(`${prose(0, from).split(/[.;|] /).at(-1)} ${prose(to, line.length).split(/[.;|] /)[0]}`);
  const leadsIn = previous && LEADS_TO_CITATION.test(line.slice(previous.end, own.start));
  const gap = next ? line.slice(own.end, next.start) : "";
  // In "`a` (a.ts:1) - `b` (b.ts:2)" the `b` is the second citation's.
  const leadsOut = next && LEADS_TO_CODE.test(gap) && (isAlone || (!leadsIn && !gap.includes("|")));
  const tied = [
    leadsIn && (isAlone || /[(（@a-z]/.test(line.slice(previous.end, own.start))) && isFactual(previous.start, own.end) && previous,
    leadsOut && isFactual(own.start, next.end) && next,
  ];
  const distance = (span: Span) => Math.abs(span.start - own.start);
  return others
    .toSorted((a, b) => Number(tied.includes(b)) - Number(tied.includes(a)) || distance(a) - distance(b))
    .slice(0, MAX_NEARBY)
    .map((span) => ({ text: span.text, tie: tied.includes(span) ? "inline" : "nearby" }));
}

/** A code block straight after a citation, or one that opens with the citation as a comment. */
function blockQuote(passage: Passage, sighting: Sighting, next: Passage | undefined, lead: string): Quote[] {
  const isInside = passage.block?.type === "code";
  const block = isInside ? passage.block : next?.block;
  if (block?.type !== "code" || passage.block?.type === "row") return [];
  const before = lineBefore(passage.text, sighting.start);
  const after = passage.text.slice(sighting.end, sighting.end + 200);
  if (isInside) {
    const opensBlock = /^[^\n]*\n\s*(?:\/\/|#|--|\/\*|<!--) ?(?:\w+:? )?$/.test(passage.text.slice(0, Math.min(200, sighting.start)));
    if (!opensBlock) return [];
  } else if (after.includes("\n") && !/^[^\n]*\n[\s*]*(?:code|current(?: code)?|evidence|snippet)[*:\s]*$/i.test(after)) return [];
  const words = `${lead} ${before} ${isInside ? lineAfter(passage.text, sighting.end) : after}`.replace(CODE_SPAN, "");
  const introduces = isInside || FILE_LABEL.test(before) || /^[`*)\]]*(?:\([^\s()]*\))?[*:：\s]*$/.test(after);
  const isTied = introduces && sighting.mention.ranges.length === 1 && !NOT_AS_IT_STANDS.test(words) && !SOURCE_LANGUAGE_NOT.test(block.language ?? "");
  return [{ text: block.content, tie: isTied ? "block" : "nearby" }];
}

/** Gives each citation of a passage the code that is quoted with it. */
export function attachQuotes(sightings: readonly Sighting[], passages: readonly Passage[], index: number): void {
  const passage = passages[index];
  if (!passage) return;
  const previous = passages[index - 1];
  const lead = previous?.block?.type === "heading" || passage.block?.type === "code" ? (previous?.text.slice(-200) ?? "") : "";
  for (const [nth, sighting] of sightings.entries()) {
    const { mention } = sighting;
    const sharesLine = (other: Sighting | undefined) =>
      other && !passage.text.slice(Math.min(other.end, sighting.end), Math.max(other.start, sighting.start)).includes("\n");
    const isAlone = !sharesLine(sightings[nth - 1]) && !sharesLine(sightings[nth + 1]);
    mention.quotes = [
      ...(mention.label ? [{ text: mention.label, tie: "label" } as const] : []),
      ...(passage.block?.type === "code" ? [] : inlineQuotes(passage, sighting, isAlone)),
      ...(sightings.length === 1 ? blockQuote(passage, sighting, passages[index + 1], lead) : []),
    ];
  }
}
