import { wordLists } from "virtual:citations";
import type { Document } from "../../../core/document.js";
import { lastStartingBy, type Span, spanAt } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";

const PROPOSAL = new RegExp(`(?<![a-z])${anyOf(wordLists.proposalTitles)}`, "i");
const MARKED_ABSENT = new RegExp(
  String.raw`\|[^\w|]{0,6}${anyOf(wordLists.absentCells)}[^\w|]{0,6}(?:\||$)`,
  "i",
);
const REACH = 200;

/** The heading over a place, and the header of its table or the words that lead into its list. */
export function titlesOver({ markdown, data, source }: Document, offset: number): string[] {
  const string = data && spanAt(data.strings, offset);
  if (string || !markdown) return string?.path.map(String) ?? [];
  const { sections, blocks } = markdown;
  const before = (spans: readonly Span[]) =>
    lastStartingBy(spans.length, (index) => spans[index]?.start ?? 0, offset);
  const at = before(blocks);
  const block = blocks[at];
  const earlier = blocks.slice(Math.max(0, at - 20), at);
  const lead = block?.type === "row" ? block.header : block?.item && earlier.findLast(({ item }) => !item);
  return [sections[before(sections)]?.heading, lead].flatMap((span) =>
    span ? source.text.slice(Math.max(span.start, span.end - REACH), span.end) : [],
  );
}

/** Whether the layout around a citation shows that the code with it is still to be written. */
export function isInProposal(document: Document, { start }: Span): boolean {
  const block = spanAt(document.markdown?.blocks ?? [], start);
  const row = block?.type === "row" ? document.source.slice(block).slice(0, 5 * REACH) : "";
  return MARKED_ABSENT.test(row) || titlesOver(document, start).some((title) => PROPOSAL.test(title));
}
