import { normalKey } from "../../analysis/document/fields.js";
import type { Document } from "../../core/document.js";
import { groupBy } from "../../core/objects.js";
import { spanAt } from "../../core/source.js";
import type { Settings } from "../../engine/config/settings.js";
import { contentOf, findSection, headingKey } from "../../engine/contract/sections.js";

/** Fewer documents than this show no habit. */
const MIN_DOCUMENTS = 3;
/** The share of the documents that must have all that is required, and the share that sets the budget. */
const SHARE = 0.95;
/** Where nothing is that common, what this share has is asked for with a warning. */
const HABIT_SHARE = 0.8;
const HEADROOM = 2;
/** The largest document passes too, unless it is so far out that the budget would mean nothing. */
const LARGEST_HEADROOM = 1.25;
const MAX_HEADROOM = 4;
const MIN_BUDGET = 2000;
const BUDGET_STEP = 500;
/** With fewer documents than this, what they share may be chance, unless it is most of what each has. */
const CONVINCING_DOCUMENTS = 20;
const TEMPLATE_SHARE = 0.75;
/** Each further section is one more that may be optional. */
const FEW_SECTIONS = 4;
const MAX_NAME_LENGTH = 60;

export interface Derived {
  documents: number;
  /** How many have all of the fields and sections. */
  conforming: number;
  fields: string[];
  sections: string[];
  severity: "error" | "warning";
  largestTokens: number;
  budget: number;
}

interface Trait {
  sort: "field" | "section";
  key: string;
  name: string;
  document: Document;
}

function fieldsOf(document: Document): Trait[] {
  const blocks = document.markdown?.blocks ?? [];
  return document.fields
    .filter(({ value, keyStart }) => {
      const block = spanAt(blocks, keyStart);
      // The headings of a table's columns are no fields that a writer has to repeat.
      return value !== "" && !(block?.type === "row" && !block.header);
    })
    .map(({ key }) => ({ sort: "field", key: normalKey(key), name: key, document }));
}

/** A heading without what only one document has in it: its number, its emoji and its suffix. */
function plainName(title: string): string {
  const name = (title.replace(/^[^\p{L}]+/u, "").split(/ \(|[:：[|]| [-–—] /)[0] ?? "").trim();
  return headingKey(name) === headingKey(title) ? name : title;
}

function sectionsOf(document: Document, settings: Settings): Trait[] {
  const sections = document.markdown?.sections ?? [];
  const title = sections[0]?.heading.depth === 1 ? sections[0] : undefined;
  return sections
    .filter((section) => section !== title && (section.parent === undefined || section.parent === title))
    .filter(({ heading }) => heading.title.length <= MAX_NAME_LENGTH)
    .flatMap(({ heading }): Trait[] => {
      const found = findSection({ document, settings }, heading.title);
      if (!found || contentOf(document, found).length === 0) return [];
      return [{ sort: "section", key: headingKey(heading.title), name: plainName(heading.title), document }];
    });
}

const identityOf = ({ sort, key }: Trait) => `${sort} ${key}`;

function commonest(names: readonly string[]): string {
  const spellings = [...groupBy(names, (name) => name).values()];
  return spellings.toSorted((a, b) => b.length - a.length)[0]?.[0] ?? "";
}

/** The commonest traits, for as long as a share of the documents has all of them. In order of appearance. */
function sharedTraits(traits: readonly Trait[], documents: readonly Document[], share: number) {
  const groups = [...groupBy(traits, identityOf).values()];
  const shared = new Set<Trait[]>();
  let conforming = documents;
  for (const group of groups.toSorted((a, b) => b.length - a.length)) {
    if (group.length < documents.length * share) break;
    const holders = new Set(group.map(({ document }) => document));
    const left = conforming.filter((document) => holders.has(document));
    if (left.length < documents.length * share) continue;
    conforming = left;
    shared.add(group);
  }
  return { shared: groups.filter((group) => shared.has(group)), conforming: conforming.length };
}

/** Whether each document has what all the others share, as the next one will have to. */
function isRigid(traits: readonly Trait[], documents: readonly Document[]): boolean {
  return [...groupBy(traits, identityOf).values()].every(
    (group) => new Set(group.map(({ document }) => document)).size !== documents.length - 1,
  );
}

function budgetFor(sizes: readonly number[]): Pick<Derived, "largestTokens" | "budget"> {
  const sorted = sizes.toSorted((a, b) => a - b);
  const [large = 0, largestTokens = 0] = [sorted[Math.ceil(sorted.length * SHARE) - 1], sorted.at(-1)];
  const forLargest = Math.min(largestTokens * LARGEST_HEADROOM, large * MAX_HEADROOM);
  const wish = Math.max(MIN_BUDGET, large * HEADROOM, forLargest);
  return { largestTokens, budget: Math.ceil(wish / BUDGET_STEP) * BUDGET_STEP };
}

/** What a team's documents have in common, if there is anything, and enough of them to tell. */
export function derive(
  all: readonly Document[],
  countTokens: (text: string) => number,
  settings: Settings,
): Derived | undefined {
  const documents = all.filter(({ syntaxFault }) => !syntaxFault);
  if (documents.length < MIN_DOCUMENTS) return undefined;
  const traits = documents
    .flatMap((document) => [...fieldsOf(document), ...sectionsOf(document, settings)])
    .filter(({ key, name }) => key !== "" && name.length <= MAX_NAME_LENGTH);
  const strict = sharedTraits(traits, documents, SHARE);
  // Many documents have a `Step 3` without anyone asking for one.
  const unnumbered = traits.filter(({ key }) => !/\d/.test(key));
  const { shared, conforming } =
    strict.shared.length > 0 ? strict : sharedTraits(unnumbered, documents, HABIT_SHARE);
  if (shared.length === 0) return undefined;
  const names = (sort: Trait["sort"]) =>
    shared.filter(([trait]) => trait?.sort === sort).map((group) => commonest(group.map(({ name }) => name)));
  const followsTemplate = shared.flat().length >= traits.length * TEMPLATE_SHARE;
  const isSure =
    strict.shared.length > 0 &&
    (followsTemplate || documents.length >= CONVINCING_DOCUMENTS) &&
    (names("section").length <= FEW_SECTIONS || isRigid(traits, documents));
  return {
    documents: documents.length,
    conforming,
    fields: names("field"),
    sections: names("section"),
    severity: isSure ? "error" : "warning",
    ...budgetFor(all.map(({ source }) => countTokens(source.text))),
  };
}
