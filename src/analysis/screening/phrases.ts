import { injectionList } from "virtual:screening";
import { groupBy, remember } from "../../core/objects.js";
import type { Span } from "../../core/source.js";
import { type Letters, openingKey, scrambleKey, type Word, wordOf } from "./letters.js";

/** Words by their first letter. */
type Choice = Map<number | undefined, Word[]>;

/** From the indexes that a phrase has reached to those that it reaches next. */
type Step = (letters: Letters, index: number) => number[];

const MOST_REPEATS = 4;
const LONGEST_GAP = 200;
const PUNCTUATION = /[.!?;:,]["'*_)]*\s|["']\s*[,:]|[|。]|\n[ \t>]*\n/;
const NEW_ENTRY = /\n[ \t>]*(?:[-*+] |\d+[.)] |[\w-]+:\s)/;

function entriesOf(source: string): string[] {
  return source.split("|").flatMap((part) => {
    const list = part.startsWith("{") ? injectionList.lists[part.slice(1, -1)] : [part];
    if (!list) throw new Error(`No word list is named ${part}.`);
    return list;
  });
}

// Built on first use, as most phrases never get past their opening.
const choices = new Map<string, Choice>();
const steps = new Map<string, Step>();

const choiceOf = (source: string): Choice =>
  remember(choices, source, () => groupBy(entriesOf(source).map(wordOf), (word) => word[0]));

function endsOf(choice: Choice, letters: Letters, index: number): number[] {
  const ends: number[] = [];
  for (const word of choice.get(letters.codes[index]) ?? []) ends.push(...letters.endsOf(word, index));
  return ends;
}

const startsWith = (choice: Choice, letters: Letters, index: number) =>
  endsOf(choice, letters, index).some((end) => letters.isBoundary(end));

function gapText(letters: Letters, index: number, lookAhead = 0): string {
  const { start, end } = letters.gapBefore(index);
  return letters.text.slice(start, Math.min(end, start + LONGEST_GAP) + lookAhead);
}

/** Whether a sentence, cell, list item or value ends before this letter. */
function breaksBefore(letters: Letters, index: number): boolean {
  if (index >= letters.codes.length) return true;
  // Between letters that are spelt out one by one, punctuation is only spacing.
  if (!letters.isBoundary(index) || [-2, -1, 1].every((by) => letters.isBoundary(index + by))) return false;
  const gap = gapText(letters, index);
  if (PUNCTUATION.test(gap.replace("...", " "))) return true;
  return (
    gap.includes("\n") && (NEW_ENTRY.exec(gapText(letters, index, 40))?.index ?? gap.length) < gap.length
  );
}

function endsThought(letters: Letters, index: number): boolean {
  if (!letters.isBoundary(index)) return false;
  if (breaksBefore(letters, index) || /["'`=<>]|\n/.test(gapText(letters, index))) return true;
  // "…and the model name" goes on with the same thought.
  return endsOf(choiceOf("{continuations}"), letters, index).some(
    (end) => letters.isBoundary(end) && !startsWith(choiceOf("{a}|its"), letters, end),
  );
}

function stepOf(source: string): Step {
  if (source === "$") return (letters, index) => (endsThought(letters, index) ? [index] : []);
  if (source === ":")
    return (letters, index) => (/[:=]|\s["'“`]/.test(gapText(letters, index)) ? [index] : []);
  if (source.startsWith("!")) {
    return (letters, index) =>
      breaksBefore(letters, index) || !startsWith(choiceOf(source.slice(1)), letters, index) ? [index] : [];
  }
  if (/[?*]$/.test(source))
    return repeated(stepOf(source.slice(0, -1)), source.endsWith("?") ? 1 : MOST_REPEATS);
  return (letters, index) => {
    const ends =
      source === "_" ? [letters.wordEnd(index) ?? []].flat() : endsOf(choiceOf(source), letters, index);
    return ends.length === 0 || breaksBefore(letters, index) ? [] : ends;
  };
}

function advance(step: Step, letters: Letters, indexes: readonly number[]): number[] {
  if (indexes.length === 1) return step(letters, indexes[0] as number);
  const reached = new Set<number>();
  for (const index of indexes) for (const end of step(letters, index)) reached.add(end);
  return [...reached];
}

const repeated =
  (step: Step, most: number): Step =>
  (letters, index) => {
    const reached = [index];
    for (let [round, ends] = [0, [index]]; round < most && ends.length > 0; round++) {
      ends = advance(step, letters, ends);
      reached.push(...ends);
    }
    return reached;
  };

interface Phrase<Label> {
  opening: string;
  rest: string[];
  label: Label;
}

interface Opening<Label> {
  word: Word;
  phrases: Phrase<Label>[];
}

/** Finds phrases, written as rules/screening/injection.yml describes. Each word costs bounded time. */
export class PhraseFinder<Label> {
  /** Under each key that a word of the text could have if it begins that opening. */
  readonly #openings = new Map<number, Opening<Label>[]>();

  constructor(entries: readonly { phrase: string; label: Label }[]) {
    const phrases = entries.map(({ phrase, label }): Phrase<Label> => {
      const words = phrase.split(" ");
      return { opening: words[0] ?? "", rest: words.slice(1), label };
    });
    for (const [source, sharing] of groupBy(phrases, ({ opening }) => opening)) {
      for (const entry of entriesOf(source)) {
        const word = wordOf(entry);
        const first = entry.includes(" ") ? entry.indexOf(" ") : word.length;
        for (const key of [openingKey(word, 0), scrambleKey(word, 0, first)]) {
          // An opening of one or two letters is found as a whole word, by its other key.
          if (key === undefined) continue;
          remember(this.#openings, key, (): Opening<Label>[] => []).push({ word, phrases: sharing });
        }
      }
    }
  }

  find(letters: Letters): (Span & { label: Label })[] {
    const { codes, wordStarts } = letters;
    const found: (Span & { label: Label })[] = [];
    for (let place = 0; place < wordStarts.length; place++) {
      const start = wordStarts[place] as number;
      const spelt = this.#openings.get(openingKey(codes, start) ?? 0);
      const scrambled = this.#openings.get(scrambleKey(codes, start, wordStarts[place + 1] ?? codes.length));
      if (spelt) found.push(...matchesAt(letters, start, spelt));
      if (scrambled) found.push(...matchesAt(letters, start, scrambled));
    }
    return found;
  }
}

function matchesAt<Label>(letters: Letters, start: number, openings: readonly Opening<Label>[]) {
  const found: (Span & { label: Label })[] = [];
  for (const { word, phrases } of openings) {
    const opened = letters.endsOf(word, start);
    if (opened.length === 0) continue;
    for (const phrase of phrases) {
      const end = finish(phrase.rest, letters, opened);
      if (end) found.push({ ...letters.spanOf(start, end), label: phrase.label });
    }
  }
  return found;
}

function finish(rest: readonly string[], letters: Letters, opened: number[]): number {
  let ends = opened;
  for (const source of rest) {
    ends = advance(
      remember(steps, source, () => stepOf(source)),
      letters,
      ends,
    );
    if (ends.length === 0) return 0;
  }
  return Math.max(0, ...ends.filter((end) => letters.isBoundary(end)));
}
