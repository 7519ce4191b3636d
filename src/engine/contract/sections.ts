import packs from "virtual:packs";
import { headerEnd } from "../../analysis/document/fields.js";
import { blanked } from "../../analysis/document/prose.js";
import { isTemplateText } from "../../analysis/document/template-text.js";
import type { Block, Document, Markdown, Section } from "../../core/document.js";
import { oncePerName, remember, rememberingRecent } from "../../core/objects.js";
import { type Span, spansWithin } from "../../core/source.js";
import type { RuleContext } from "./rule.js";

const NUMBERING =
  /^[^\p{L}]*(?:(?:section|part|step|appendix) \w{1,3}\b[^\p{L}]*|(?:[ivx]{1,4}|[a-z])[.)] [^\p{L}]*)?/u;
const SUFFIX = /[([{:|]| [-–—] |[–—]/;
const EMOJI_CODE = /^:[\w+-]+: /;
/** Markup that shows nothing. */
const INVISIBLE =
  /&(?:nbsp|e[mn]sp|zwn?j|#(?:32|160|8203|x20|xa0|x200b));|<\/?(?:a|b|br|details|div|hr|i|p|span|summary)(?: [^<>=]*=[^<>]*| ?\/)?>|(?<!!)\[\]\([^()]*\)/gi;

const words = (text: string) =>
  text
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replace(/s$/, "");
const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|\p{Extended_Pictographic}/gu, "")
    .toLowerCase();

const unnumbered = rememberingRecent((title) =>
  folded(title.slice(0, 200)).replace(EMOJI_CODE, "").replace(NUMBERING, ""),
);

/** A heading without its case, accents, emoji, numbering, suffix and plural. */
export const headingKey = rememberingRecent(
  (title) => words(unnumbered(title).split(SUFFIX)[0] ?? "") || words(folded(title)),
);

/** "Summary of findings" is a Summary, and so is either half of "Summary and scope". */
const partsOf = rememberingRecent((title) => {
  const [lead = "", ...others] = (unnumbered(title).split(SUFFIX)[0] ?? "").split(/ (?:and|&|\+) |\//);
  return { lead: words(lead.split(/ (?:of|for) /)[0] ?? ""), others: others.map(words) };
});

type Reader = Pick<RuleContext, "document" | "settings">;

const keysFor = oncePerName((settings: Reader["settings"], name): string[] => {
  const key = headingKey(name);
  const aliases = [...packs, settings].flatMap((layer) => Object.entries(layer["heading-aliases"] ?? {}));
  return [
    key,
    ...aliases.flatMap(([section, others]) => (headingKey(section) === key ? others.map(headingKey) : [])),
  ];
});

function search(name: string, reader: Reader): Section | undefined {
  const sections = reader.document.markdown?.sections ?? [];
  const keys = keysFor(reader.settings, name);
  // A first level-1 heading over other sections is the title, whatever it says.
  const candidates = sections[0]?.heading.depth === 1 && sections[1]?.parent ? sections.slice(1) : sections;
  const ranked = candidates.flatMap((section) => {
    const { title, depth } = section.heading;
    const key = headingKey(title);
    if (keys.includes(key)) return [{ section, rank: depth + (key === keys[0] ? 0 : 0.25) }];
    const { lead, others } = partsOf(title);
    if (keys.includes(lead)) return [{ section, rank: depth + 0.5 }];
    return depth <= 2 && others.some((part) => keys.includes(part)) ? [{ section, rank: 7 }] : [];
  });
  return ranked.toSorted((a, b) => a.rank - b.rank)[0]?.section;
}

const found = new WeakMap<Document, Map<string, Section | undefined>>();

/** The section of this name or one of its aliases. The outermost wins, then the closest name, then the first. */
export const findSection = (reader: Reader, name: string): Section | undefined =>
  remember(
    remember(found, reader.document, () => new Map()),
    name,
    () => search(name, reader),
  );

/** The blocks under a span that show a reader something, headings aside. */
export function contentOf(document: Document, span: Span): Block[] {
  const { blocks = [], comments = [] } = document.markdown ?? {};
  return spansWithin(blocks, span).filter((block) => {
    if (block.type === "heading" || block.type === "definition") return false;
    if (block.type === "code") return /\S/.test(block.content);
    return /[^\s\p{Cf}]/u.test(blanked(document, block, comments).replace(INVISIBLE, ""));
  });
}

export const holdsOnlyTemplateText = (document: Document, blocks: readonly Block[]): boolean =>
  blocks.length > 0 &&
  blocks.every((block) => block.type !== "code" && isTemplateText(document.source.slice(block), true));

export interface WrittenSection {
  markdown: Markdown;
  section: Section;
  blocks: Block[];
}

/** A section that has been written. One that is absent, empty or template text is another rule's finding. */
export function writtenSection(reader: Reader, name: string): WrittenSection | undefined {
  const { document } = reader;
  const section = findSection(reader, name);
  if (!section || !document.markdown) return undefined;
  const blocks = contentOf(document, section);
  return blocks.length === 0 || holdsOnlyTemplateText(document, blocks)
    ? undefined
    : { markdown: document.markdown, section, blocks };
}

const isWithin = (inner: Span, outer: Span | undefined): boolean =>
  outer !== undefined && inner.start >= outer.start && inner.start < outer.end;

/** The outermost sections that are not the title, the header or one of the named ones. */
export function mainSections(reader: Reader, named: readonly string[]): Section[] {
  const { markdown } = reader.document;
  if (!markdown) return [];
  const taken = named.flatMap((name) => findSection(reader, name) ?? []);
  const bodyStart = headerEnd(markdown);
  const isMain = (section: Section | undefined) =>
    section !== undefined &&
    section.start >= bodyStart &&
    !taken.some((other) => isWithin(section, other) || isWithin(other, section));
  return markdown.sections.filter((section) => isMain(section) && !isMain(section.parent));
}
