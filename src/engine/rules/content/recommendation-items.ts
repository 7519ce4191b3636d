import { blanked } from "../../../analysis/document/prose.js";
import type { Block, ListItem, Section } from "../../../core/document.js";
import { groupBy, oncePerName } from "../../../core/objects.js";
import { type Span, spansWithin } from "../../../core/source.js";
import type { RuleContext } from "../../contract/rule.js";
import { writtenSection } from "../../contract/sections.js";

export interface Recommendation {
  at: Span;
  /** Its own words, nested items included. */
  text: string;
  /** The headings and lead-in over it, whose priority or estimate it shares. */
  over: string;
}

export interface Recommendations {
  /** The first block. */
  at: Span;
  /** Everything in the section but its heading, comments and code blocks. */
  text: string;
  items: Recommendation[];
  /** Says that there is nothing to recommend, with or without saying why. */
  none?: "reasoned" | "bare";
}

const NONE =
  /^[^a-z\d]{0,8}(?:there (?:is|are) |I have )?(?:none|n\/a|nothing(?: (?:further|else|more))?(?: to \w+| needs? (?:to )?\w+|(?= (?:is )?(?:needed|required)| ?[^\w ]|$))|no (?:(?:further|more|additional|immediate|code) )?(?:recommendations?|actions?|changes?|fix(?:es)?|follow-ups?|work(?= (?:is|needed|required|remains))))\b(?! of\b)(?: (?:is |are )?(?:needed|required))?(?: at this time)?/i;
/** Labels that describe a recommendation and are not one. */
const DETAIL =
  /^[^a-z]{0,8}(?:why|where|how|steps|details?|notes?|rationale|reason|context|priority(?=[^\n]{0,20}(?:\n|$))|effort|estimate|owner|impact|risk|benefit|files?|location)[*_]{0,2}(?::|$)/i;
const ASIDE =
  /^[^a-z]{0,8}(?:why|steps|details|notes?|rationale|context|background|caveats?|references|out of scope|non-goals|not recommended|already done)[^a-z]{0,3}$/i;
const NUMBERED = /^(?:\*\*)?\d{1,3}[.)] /;
/** Short enough, or bold enough, to stand for a heading. */
const LABEL = /^(?:\*\*[^*\n]+\*\*:?$|\S+(?: \S+){0,2}:$)/m;
const PRIORITY_FIELD = /^[\s*_]*priority[\s*_]*:/im;

function outermost(item: ListItem): ListItem {
  let top = item;
  while (top.parent) top = top.parent;
  return top;
}

const isListed = (block: Block) =>
  block.item !== undefined || (block.type === "row" && block.header !== undefined);

/** List items, table rows and numbered paragraphs, each with the details written under it. */
function listedItems(
  blocks: readonly Block[],
  over: string,
  textOf: (span: Span) => string,
): Recommendation[] {
  const items: Recommendation[] = [];
  let leadIn = "";
  let isInAside = false;
  /** The last item, while what follows may still belong to it. */
  let open: { item: Recommendation; isNumbered: boolean; isParagraph: boolean } | undefined;
  for (const [at, group] of groupBy(blocks, (block): Span => (block.item ? outermost(block.item) : block))) {
    const text = group.map(textOf).join("\n");
    const [first] = group;
    const isNumbered = NUMBERED.test(textOf({ start: at.start, end: Math.min(at.end, at.start + 9) }));
    const isItem = group.some(isListed) || isNumbered;
    // The bullets under "Notes:" are not recommendations.
    if (!first?.item || isNumbered) isInAside = ASIDE.test(text);
    const isDetail = isInAside || (first?.type !== "row" && !isNumbered && DETAIL.test(text));
    const isUnderOpen = first?.item
      ? open?.isNumbered && !isNumbered
      : open?.isParagraph && !isItem && !LABEL.test(text);
    if (open && (isDetail || isUnderOpen)) open.item.text += `\n${text}`;
    else if (isItem && !isDetail) {
      const item = { at, text, over: `${over}\n${leadIn}` };
      open = first?.type === "row" ? undefined : { item, isNumbered, isParagraph: !first?.item };
      items.push(item);
    } else if (first?.type === "paragraph") {
      const startsAnew = !isDetail && (open !== undefined || LABEL.test(text));
      leadIn = `${startsAnew ? "" : leadIn.slice(0, 400)}\n${text}`;
      open = undefined;
    }
  }
  return items;
}

/** The recommendations between one heading and the next: those listed, or else all of it as one. */
function itemsUnder(
  heading: Section | undefined,
  over: string,
  blocks: readonly Block[],
  textOf: (span: Span) => string,
): Recommendation[] {
  const all = (some: readonly Block[]) => some.map(textOf).join("\n");
  // Under a heading of its own, a list with a Priority field holds the details of one recommendation.
  const isOne =
    heading !== undefined && PRIORITY_FIELD.test(all(blocks.filter((block) => !block.item?.parent)));
  const listed = isOne ? [] : listedItems(blocks, over, textOf);
  const at = heading?.heading ?? blocks[0];
  if (listed.length > 0 || !at) return listed;
  return [{ at, text: `${heading?.heading.title ?? ""}\n${all(blocks)}`.trim(), over }];
}

function readRecommendations(context: RuleContext, name: string): Recommendations | undefined {
  const written = writtenSection(context, name);
  if (!written) return undefined;
  const { markdown, section } = written;
  const textOf = (span: Span) => blanked(context.document, span, markdown.comments).trim();
  const blocks = written.blocks.filter(({ type }) => type !== "code");
  const sections = spansWithin(markdown.sections, section);
  const items = sections.flatMap((current, index) => {
    const titles: string[] = [];
    for (let open: Section | undefined = current; open && open !== section.parent; open = open.parent)
      titles.push(open.heading.title);
    const own = spansWithin(blocks, { start: current.start, end: sections[index + 1]?.start ?? section.end });
    const isLeadIn =
      sections[index + 1]?.parent === current && !own.some((block) => block.item || block.type === "row");
    return isLeadIn || (current !== section && ASIDE.test(current.heading.title))
      ? []
      : itemsUnder(current === section ? undefined : current, titles.join("\n"), own, textOf);
  });
  const text = [...sections.slice(1).map(({ heading }) => heading.title), ...blocks.map(textOf)].join("\n");
  const opening = NONE.exec(text);
  // After "None." on a line of its own, a list gives the reasons.
  const standsAlone = opening && !blocks[0]?.item && /^[.:*_]*\n/.test(text.slice(opening[0].length));
  const none = items.length <= 1 || standsAlone ? opening : null;
  const reason = none ? (text.slice(none[0].length).match(/[\p{L}\p{N}]+/gu) ?? []) : [];
  return {
    at: written.blocks[0] ?? section,
    text,
    items,
    ...(none && { none: reason.length >= 2 ? "reasoned" : "bare" }),
  };
}

/** Read once for all the rules that judge them. */
export const recommendationsIn = oncePerName(readRecommendations);
