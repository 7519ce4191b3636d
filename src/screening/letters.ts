import type { Span } from "../document/source.js";

// `1` stands for both `i` and `l`, so the three are one letter here.
const [DISGUISES, MEANINGS] = ["l1!|034@5$789", "iiiioeaasstbg"];
const ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  const letter = MEANINGS[DISGUISES.indexOf(character)] ?? character;
  return /[a-z\d]/.test(letter) ? letter.charCodeAt(0) : 0;
});
const [BANG, BAR] = [33, 124];
const LONGEST_RUN = 8;

const isLetter = /[\p{L}\p{N}]/u;

function letterAt(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  if (code >= 128) {
    const character = text.charAt(offset);
    return isLetter.test(character) ? character.toLowerCase().charCodeAt(0) : 0;
  }
  // Unless a letter follows, these two are punctuation.
  if ((code === BANG || code === BAR) && !/[a-z\d]/i.test(text.charAt(offset + 1))) return 0;
  return ASCII[code] ?? 0;
}

/** A word as `Letters` compares it. */
export interface Word {
  letters: readonly number[];
  /** Its letters in order of code, to recognise it scrambled. */
  sorted: string;
}

const sortedKey = (letters: Iterable<number>) =>
  String.fromCharCode(...letters)
    .split("")
    .sort()
    .join("");

export function wordOf(text: string): Word {
  const letters: number[] = [];
  for (let offset = 0; offset < text.length; offset++) {
    const letter = letterAt(text, offset);
    if (letter) letters.push(letter);
  }
  return { letters, sorted: sortedKey(letters) };
}

/** A text's letters alone, in one case and with digits read as letters. Indexes count those letters. */
export class Letters {
  readonly text: string;
  readonly codes: Uint16Array;
  /** The index at which each word starts. */
  readonly wordStarts: number[] = [];
  readonly #offsets: Uint32Array;

  constructor(text: string) {
    const [codes, offsets] = [new Uint16Array(text.length), new Uint32Array(text.length)];
    let [length, previous] = [0, 0];
    for (let offset = 0; offset < text.length; offset++) {
      const letter = letterAt(text, offset);
      if (letter && !previous) this.wordStarts.push(length);
      // A longer run keeps three letters, the last of which stands at the run's end.
      if (letter && letter === previous && letter === codes[length - 2] && letter === codes[length - 3]) {
        offsets[length - 1] = offset;
      } else if (letter) {
        codes[length] = letter;
        offsets[length++] = offset;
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
    if (index === 0 || index >= this.codes.length) return true;
    const { start, end } = this.gapBefore(index);
    return start < end && letterAt(this.text, start) === 0;
  }

  /** The end of the word that starts at `index`, unless it is too long to be one. */
  wordEnd(index: number): number | undefined {
    const last = Math.min(index + 30, this.codes.length);
    for (let end = index + 1; end <= last; end++) if (this.isBoundary(end)) return end;
    return undefined;
  }

  /** Where `word` may end if it starts at `index`: spelt out, stretched or scrambled. */
  endsOf(word: Word, index: number): number[] {
    const { codes } = this;
    const { letters } = word;
    if (codes[index] !== letters[0]) return [];
    let at = index;
    for (let place = 0; place < letters.length; place++) {
      const letter = letters[place];
      if (codes[at++] !== letter) return this.#isScrambled(word, index) ? [index + letters.length] : [];
      if (place === letters.length - 1 || letters[place + 1] === letter) continue;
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

  #isScrambled({ letters, sorted }: Word, index: number): boolean {
    const end = index + letters.length;
    return (
      letters.length > 3 &&
      this.codes[end - 1] === letters.at(-1) &&
      this.isBoundary(end) &&
      sortedKey(this.codes.subarray(index, end)) === sorted
    );
  }
}
