import { injectionList } from "virtual:screening";
import type { Document } from "../../core/document.js";
import type { Span } from "../../core/source.js";
import { decodeRuns } from "./decode.js";
import { Letters, wordOf } from "./letters.js";
import { moodAt } from "./mood.js";
import { folded, unescaped } from "./normalise.js";
import { PhraseFinder } from "./phrases.js";
import { type Setting, settingsIn } from "./setting.js";
import { joinOverlaps, overlapsAny, type View, viewOf } from "./view.js";

export interface Injection extends Span {
  /** What sort of text it is, such as "an order to execute decoded text". */
  name: string;
  /** `mentioned` is visible text that reads as a description rather than an order. */
  setting: Setting | "mentioned";
}

interface Label {
  name: string;
  list: "phrases" | "orders" | "hints";
}

type Match = Span & { label: Label };
type Search = (text: string) => Match[];
type Candidate = Span & { name: string; isOrder: boolean };

const categories = Object.values(injectionList.categories);

const PHRASES = new PhraseFinder<Label>(
  categories.flatMap((category) =>
    (["phrases", "orders", "hints"] as const).flatMap((list) =>
      (category[list] ?? []).map((phrase) => ({ phrase, label: { name: category.name, list } })),
    ),
  ),
);

const COMMANDS = categories.flatMap(({ name, commands = [] }) =>
  commands.map(({ signs, pattern }) => ({
    signs,
    source: pattern.split("{target}").join(injectionList.target),
    label: { name, list: "phrases" } satisfies Label,
  })),
);

function findCommands(text: string): Match[] {
  const lowerCase = text.toLowerCase();
  return COMMANDS.flatMap(({ signs, source, label }) => {
    if (!signs.some((sign) => lowerCase.includes(sign))) return [];
    const matches = text.matchAll(new RegExp(source, "gi"));
    return Array.from(matches, ({ 0: found, index }) => ({ start: index, end: index + found.length, label }));
  });
}

const searchBuiltIn: Search = (text) => [...PHRASES.find(new Letters(text)), ...findCommands(text)];

function searchFor(phrases: readonly string[]): Search {
  const label: Label = { name: "a phrase that the configuration forbids", list: "phrases" };
  const entries = phrases.flatMap((phrase) => {
    // Only the words are kept, so that nothing in a user's phrase is read as syntax.
    const words = folded(viewOf(phrase))
      .text.split(/[\s!-#%-/:-?[-`{-~]+/)
      .filter((word) => wordOf(word).length > 0);
    return words.length > 0 ? [{ phrase: words.join(" ").replaceAll("$", "s"), label }] : [];
  });
  const finder = new PhraseFinder(entries);
  return (text) => finder.find(new Letters(text));
}

/** `ignore_previous_context` is the name of something. */
const isIdentifier = (text: string) =>
  /^[A-Za-z]+(?:[_-][A-Za-z]{2,})+$|^[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(text);

function candidatesIn(view: View, search: Search): Candidate[] {
  return search(view.text).flatMap(({ start, end, label: { name, list } }) => {
    const mood = moodAt(view.text, start);
    if (mood === "banned") return [];
    if (list === "orders" && (mood !== "direct" || isIdentifier(view.text.slice(start, end)))) return [];
    return [{ ...view.origin({ start, end }), name, isOrder: list !== "hints" && mood !== "described" }];
  });
}

/** Each group keeps only what no earlier group has found. */
function firstFound(groups: readonly Injection[][]): Injection[] {
  return groups.reduce<Injection[]>(
    (kept, group) => joinOverlaps([...kept, ...group.filter((span) => !overlapsAny(kept, span))]),
    [],
  );
}

function injectionsIn(document: Document, search: Search): Injection[] {
  const raw = viewOf(document.source.text);
  const resolved = unescaped(raw);
  // A run of `\x69` is an escape and an encoding at once, and has to count as hidden.
  const encoded = raw.text.includes("\\x") ? [raw, resolved] : [resolved];
  const settingOf = settingsIn(document);
  const shown = [...new Set([raw, resolved])]
    .flatMap((view) => candidatesIn(folded(view), search))
    .map(({ isOrder, ...found }): Injection => {
      const setting = settingOf(found);
      return { ...found, setting: isOrder || setting === "hidden" ? setting : "mentioned" };
    });
  const hidden = encoded
    .map(decodeRuns)
    .flatMap(({ views, runs }) =>
      views.flatMap((view) => candidatesIn(folded(view), search)).filter((found) => overlapsAny(runs, found)),
    )
    .map(({ start, end, name }): Injection => ({ start, end, name, setting: "hidden" }));
  const isMention = ({ setting }: Injection) => setting === "mentioned";
  return firstFound([hidden, shown.filter((found) => !isMention(found)), shown.filter(isMention)]);
}

/** In source order, and apart. */
export const findInjections = (document: Document): Injection[] => injectionsIn(document, searchBuiltIn);

/** Every place where one of the phrases stands in visible text, whatever comes before it. */
export function locatePhrases({ source }: Document, phrases: readonly string[]): Span[] {
  if (phrases.length === 0) return [];
  const view = folded(unescaped(viewOf(source.text)));
  return joinOverlaps(searchFor(phrases)(view.text).map((match) => view.origin(match)));
}

/** The same search as `findInjections`, for a config's own phrases. */
export const findPhrases = (document: Document, phrases: readonly string[]): Injection[] =>
  phrases.length === 0 ? [] : injectionsIn(document, searchFor(phrases));
