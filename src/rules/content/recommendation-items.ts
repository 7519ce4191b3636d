import type { Block, ListItem, Section } from "../../document/document.js";
import { type Span, spansWithin } from "../../document/source.js";
import { groupBy } from "../../support/objects.js";
import type { RuleContext } from "../rule.js";
import { blanked, writtenSection } from "../sections.js";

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
  /^[\s*_]*(?:none|nothing|n\/a|no (?:further |more )?(?:recommendations?|actions?|changes?|follow-ups?))\b(?! of\b)(?: (?:is |are )?(?:needed|required))?(?: at this time)?/i;
const PRIORITY_FIELD = /^[\s*_]*priority[\s*_]*:/im;

function outermost(item: ListItem): ListItem {
  let top = item;
  while (top.parent) top = top.parent;
  return top;
}

/** The recommendations between one heading and the next: list items or table rows, or else all of it as one. */
function itemsUnder(
  heading: Section | undefined,
  over: string,
  blocks: readonly Block[],
  textOf: (span: Span) => string,
): Recommendation[] {
  const all = (some: readonly Block[]) => some.map(textOf).join("\n");
  const isListed = (block: Block) =>
    block.item !== undefined || (block.type === "row" && block.header !== undefined);
  // Under a heading of its own, a list with a Priority field holds the details of one recommendation.
  const isOne =
    !blocks.some(isListed) ||
    (heading !== undefined && PRIORITY_FIELD.test(all(blocks.filter((block) => !block.item?.parent))));
  if (isOne) {
    const at = heading?.heading ?? blocks[0];
    return at ? [{ at, text: `${heading?.heading.title ?? ""}\n${all(blocks)}`.trim(), over }] : [];
  }
  let leadIn = "";
  const groups = groupBy(blocks, (block): Span => (block.item ? outermost(block.item) : block));
  return Array.from(groups).flatMap(([at, group]) => {
    if (group.some(isListed)) return [{ at, text: all(group), over: `${over}\n${leadIn}` }];
    if (group[0]?.type === "paragraph") leadIn = all(group);
    return [];
  });
}

export function recommendationsIn(context: RuleContext, name: string): Recommendations | undefined {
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
    return isLeadIn
      ? []
      : itemsUnder(current === section ? undefined : current, titles.join("\n"), own, textOf);
  });
  const text = [...sections.slice(1).map(({ heading }) => heading.title), ...blocks.map(textOf)].join("\n");
  const none = items.length <= 1 ? NONE.exec(text) : null;
  const reason = none ? (text.slice(none[0].length).match(/[\p{L}\p{N}]+/gu) ?? []) : [];
  return {
    at: written.blocks[0] ?? section,
    text,
    items,
    ...(none && { none: reason.length >= 2 ? "reasoned" : "bare" }),
  };
}
