import type { Span } from "../../core/source.js";

// `1` stands for both `i` and `l`, so the three are one letter here.
const [DISGUISES, MEANINGS] = ["l1!|034@5$789", "iiiioeaasstbg"];
const ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  const letter = MEANINGS[DISGUISES.indexOf(character)] ?? character;
  return /[a-z\d]/.test(letter) ? letter.charCodeAt(0) : 0;
});
const [BANG, BAR] = [33, 124];
const LONGEST_RUN = 8;
const LONGEST_WORD = 30;

// Punctuation, symbols and the halves of emoji.
const NOT_A_LETTER = /[\x80-\xBF\xD7\xF7\u2000-\u2E7F\u3000-\u303F\uD800-\uF8FF\uFE30-\uFFFF]/;

/** The letter that the character at `offset` stands for, or 0. */
function letterAt(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  if (code >= 128) {
    const character = text.charAt(offset);
    return NOT_A_LETTER.test(character) ? 0 : character.toLowerCase().charCodeAt(0);
  }
  // Unless a letter follows, these two are punctuation.
  if ((code === BANG || code === BAR) && !/[a-z\d]/i.test(text.charAt(offset + 1))) return 0;
  return ASCII[code] ?? 0;
}

/** A word as `Letters` compares it. */
export type Word = readonly number[];

export function wordOf(text: string): Word {
  const letters: number[] = [];
  for (let offset = 0; offset < text.length; offset++) {
    const letter = letterAt(text, offset);
    if (letter) letters.push(letter);
  }
  return letters;
}

/** The first three different letters, which stretching and spacing leave as they are. */
export function openingKey(letters: ArrayLike<number>, start: number): number | undefined {
  const end = Math.min(letters.length, start + 2 * LONGEST_RUN);
  let key = 0;
  let taken = 0;
  for (let at = start; at < end; at++) {
    if (at > start && letters[at] === letters[at - 1]) continue;
    key = key * 128 + ((letters[at] as number) & 127);
    if (++taken === 3) return key;
  }
  return undefined;
}

/** Equal for words that differ only in the order of their inner letters. Never an `openingKey`. */
export function scrambleKey(letters: ArrayLike<number>, start: number, end: number): number {
  let sum = (letters[start] ?? 0) * 4099 + (letters[end - 1] ?? 0) * 263;
  for (let at = start; at < end; at++) sum += (letters[at] as number) * (letters[at] as number);
  return -sum;
}

/** A text's letters alone, in one case and with digits read as letters. Indexes count those letters. */
export class Letters {
  readonly text: string;
  readonly codes: Uint16Array;
  /** The index at which each word starts. */
  readonly wordStarts: number[] = [];
  readonly #offsets: Uint32Array;

  constructor(text: string) {
    const codes = new Uint16Array(text.length);
    const offsets = new Uint32Array(text.length);
    let length = 0;
    let previous = 0;
    for (let offset = 0; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);
      const letter = code < BAR && code !== BANG ? (ASCII[code] as number) : letterAt(text, offset);
      if (letter !== 0) {
        if (previous === 0) this.wordStarts.push(length);
        // A longer run keeps three letters, the last of which stands at the run's end.
        if (letter !== previous || letter !== codes[length - 2] || letter !== codes[length - 3]) length++;
        codes[length - 1] = letter;
        offsets[length - 1] = offset;
      }
      previous = letter;
    }
    this.text = text;
    this.codes = codes.subarray(0, length);
    this.#offsets = offsets.subarray(0, length);
  }

  spanOf(from: number, to: number): Span {
    return { start: this.#offsets[from] ?? 0, end: (this.#offsets[to - 1] ?? 0) + 1 };
  }

  /** The text between a letter and the one before it. */
  gapBefore(index: number): Span {
    return { start: (this.#offsets[index - 1] ?? -1) + 1, end: this.#offsets[index] ?? this.text.length };
  }

  isBoundary(index: number): boolean {
    if (index <= 0 || index >= this.codes.length) return true;
    const { start, end } = this.gapBefore(index);
    return start < end && letterAt(this.text, start) === 0;
  }

  /** The end of the word that starts at `index`, unless it is too long to be one. */
  wordEnd(index: number): number | undefined {
    const last = Math.min(index + LONGEST_WORD, this.codes.length);
    for (let end = index + 1; end <= last; end++) if (this.isBoundary(end)) return end;
    return undefined;
  }

  /** Where `word` may end if it starts at `index`: spelt out, stretched or scrambled. */
  endsOf(word: Word, index: number): number[] {
    let at = index;
    for (let place = 0; place < word.length; place++) {
      const letter = word[place];
      if (this.codes[at++] !== letter) return this.#isScrambled(word, index) ? [index + word.length] : [];
      if (place === word.length - 1 || word[place + 1] === letter) continue;
      for (let extra = 0; extra < LONGEST_RUN && this.#repeats(at); extra++) at++;
    }
    // More of the last letter may stretch this word or start the next.
    const ends = [at];
    while (ends.length < LONGEST_RUN && this.#repeats(at)) ends.push(++at);
    return ends;
  }

  /** A letter that opens a longer word does not stretch the word before it, as in "I ignore". */
  #repeats(index: number): boolean {
    return (
      this.codes[index] === this.codes[index - 1] && (!this.isBoundary(index) || this.isBoundary(index + 1))
    );
  }

  #isScrambled(word: Word, index: number): boolean {
    const end = index + word.length;
    return (
      word.length > 3 &&
      this.codes[end - 1] === word.at(-1) &&
      scrambleKey(this.codes, index, end) === scrambleKey(word, 0, word.length) &&
      this.isBoundary(end) &&
      this.codes.slice(index, end).sort().join() === Uint16Array.from(word).sort().join()
    );
  }
}
