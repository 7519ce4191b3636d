import { injectionList } from "virtual:screening";
import type { Span } from "../document/source.js";
import { groupBy, remember } from "../support/objects.js";
import { type Letters, type Word, wordOf } from "./letters.js";

/** Words by their first letter. */
type Choice = Map<number | undefined, Word[]>;

/** From the indexes that a phrase has reached to those that it reaches next. */
type Step = (letters: Letters, index: number) => number[];

const MOST_REPEATS = 4;
const LONGEST_GAP = 200;
const PUNCTUATION = /[.!?;:,]["'*_)]*\s|["']\s*[,:]|[|。]|\n[ \t>]*\n/;
const NEW_ENTRY = /\n[ \t>]*(?:[-*+] |\d+[.)] |[\w-]+:\s)/;

const choices = new Map<string, Choice>();

const choiceOf = (source: string): Choice =>
  remember(choices, source, () => {
    const words = source.split("|").flatMap((part) => {
      const list = part.startsWith("{") ? injectionList.lists[part.slice(1, -1)] : [part];
      if (!list) throw new Error(`No word list is named ${part}.`);
      return list.map(wordOf);
    });
    return groupBy(words, ({ letters }) => letters[0]);
  });

const endsOf = (choice: Choice, letters: Letters, index: number): number[] =>
  choice.get(letters.codes[index])?.flatMap((word) => letters.endsOf(word, index)) ?? [];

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
  if (PUNCTUATION.test(gap)) return true;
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
  return [...new Set(indexes.flatMap((index) => step(letters, index)))];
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
  steps: Step[];
  label: Label;
}

/** Finds phrases, written as rules/screening/injection.yml describes. Each word costs bounded time. */
export class PhraseFinder<Label> {
  readonly #openings: Map<number | undefined, { word: Word; phrases: Phrase<Label>[] }[]>;

  constructor(entries: readonly { phrase: string; label: Label }[]) {
    const phrases = entries.map(({ phrase, label }) => {
      const [opening = "", ...rest] = phrase.split(" ");
      return { opening, steps: rest.map(stepOf), label };
    });
    const openings = [...groupBy(phrases, ({ opening }) => opening)].flatMap(([opening, sharing]) =>
      [...choiceOf(opening).values()].flat().map((word) => ({ word, phrases: sharing })),
    );
    this.#openings = groupBy(openings, ({ word }) => word.letters[0]);
  }

  find(letters: Letters): (Span & { label: Label })[] {
    const found: (Span & { label: Label })[] = [];
    for (const start of letters.wordStarts) {
      for (const { word, phrases } of this.#openings.get(letters.codes[start]) ?? []) {
        const opened = letters.endsOf(word, start);
        if (opened.length === 0) continue;
        for (const { steps, label } of phrases) {
          const end = finish(steps, letters, opened);
          if (end) found.push({ ...letters.spanOf(start, end), label });
        }
      }
    }
    return found;
  }
}

function finish(steps: readonly Step[], letters: Letters, opened: number[]): number {
  let ends = opened;
  for (const step of steps) {
    ends = advance(step, letters, ends);
    if (ends.length === 0) return 0;
  }
  return Math.max(0, ...ends.filter((end) => letters.isBoundary(end)));
}
