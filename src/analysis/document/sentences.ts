export interface Abbreviations {
  /** Never end a sentence: "e.g.". */
  inner: readonly string[];
  /** May end one, before a capital letter: "etc.". */
  final: readonly string[];
}

export interface Sentence {
  text: string;
  /** It may be only the first part of the next one, as after "J." or "etc.". */
  endIsDoubtful: boolean;
}

/** A stop with its closing marks, then any footnote references. */
const STOP = /([.!?…]+["'”’)\]]*|[。！？｡؟।]+[」』”’）)]*)(?:\[\^[^\]\s]{1,40}\]|\[\d{1,3}\]|[⁰¹²³⁴-⁹])*/g;
const QUOTATION = /(?<!\S)["“][^\s"“”][^"“”]{0,200}["”]/g;
const LONGEST_WORD = 40;

/** Whether the punctuation between two pieces of text ends a sentence. */
function judgeStop(
  before: string,
  stop: string,
  after: string,
  { inner, final }: Abbreviations,
): "yes" | "maybe" | "no" {
  if (!/^[.!?…]/.test(stop)) return "yes";
  if (!after.startsWith(" ")) {
    if (!/^\p{Lo}/u.test(after)) return "no";
    return /^[!?]/.test(stop) ? "yes" : /[\u3040-\uD7A3]$/.test(before) ? "maybe" : "no";
  }
  const opensLower = /^ \p{Ll}/u.test(after);
  if (stop !== ".") {
    if (/\.\.|…/.test(stop)) return opensLower ? "no" : "maybe";
    if (stop.startsWith(".")) return opensLower ? "maybe" : "yes";
    return opensLower ? (stop.length > 1 ? "no" : "maybe") : "yes";
  }
  const word = /[\p{L}\p{N}._]*$/u.exec(before)?.[0] ?? "";
  const lower = word.toLowerCase();
  if (inner.includes(lower)) return "no";
  if (final.includes(lower) || /^(?:\p{L}\.)+\p{L}$/u.test(word))
    return opensLower || /^ [\d(]/.test(after) ? "no" : "maybe";
  const isInitial = /^\D$/.test(word);
  // German writes ordinals with a full stop: "am 4. November".
  const isListNumber = /(?:^|[:;] |\b(?:am|im|vom|zum|de[rmn]|die|das) )\d{1,2}$/i.test(before);
  return isInitial || isListNumber || (opensLower && /^\p{L}{1,3}$/u.test(word)) ? "maybe" : "yes";
}

/** Splits one paragraph of visible text, in which backticks mark code. */
export function splitSentences(text: string, abbreviations: Abbreviations): Sentence[] {
  const masked = text.replace(/`[^`]*`/g, (code) => "X".repeat(code.length));
  const unquoted = masked.replace(QUOTATION, (quotation) => "X".repeat(quotation.length));
  const sentences: Sentence[] = [];
  let start = 0;
  const cut = (end: number, endIsDoubtful: boolean) => {
    const sentence = text.slice(start, end).trim();
    if (/[\p{L}\p{N}]/u.test(sentence)) sentences.push({ text: sentence, endIsDoubtful });
    start = end;
  };
  for (const { 0: whole, 1: stop = "", index } of masked.matchAll(STOP)) {
    const end = index + whole.length;
    const verdict = judgeStop(
      masked.slice(Math.max(start, index - LONGEST_WORD), index),
      stop,
      masked.slice(end, end + 3),
      abbreviations,
    );
    // A quoted message may hold sentences of its own.
    if (verdict !== "no") cut(end, verdict === "maybe" || unquoted[end] !== masked[end]);
  }
  cut(text.length, false);
  // A paragraph that ends in a colon leads into what follows it.
  const last = sentences.at(-1);
  if (last) last.endIsDoubtful = last.text.endsWith(":");
  return sentences;
}

/** How far the count is outside a range, on the reading of its doubtful stops that suits the author best. */
export function sentencesOutside(sentences: readonly Sentence[], min: number, max: number): number {
  const fewest = sentences.filter(({ endIsDoubtful }) => !endIsDoubtful).length;
  return Math.max(0, min - sentences.length, fewest - max);
}
