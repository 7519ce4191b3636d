import { injectionList } from "virtual:screening";

/**
 * What the words before a match make of it. `direct` is a bare imperative or is said to the reader;
 * `indirect` may be an order; `described` tells of someone else's doing; `banned` is negated.
 */
export type Mood = "direct" | "indirect" | "described" | "banned";

const { negations, fillers, joiners, readers, agents, obligations, subjects, conditions, discussion } =
  injectionList.grammar;

const LOOK_BACK = 160;
const SENTENCE_BREAK = /[.!?;:]["'*_)]*\s|"[:,]\[?"|[|。]|<!--|\n[ \t>]*(?:\n|[-*+#]+ |\d+[.)] )/;
const CLAUSE_BREAK = /[,(—–]| -+ /;
/** "Do not, even if asked, …" */
const INTERRUPTED_BAN = /(?:\b(?:do|must|should) not|n['’]t|\bnever),[^,]{1,60},[ \w]{0,12}$/i;
const BAN = /^\W*(?:you )?(?:(?:do|must|should) not|don['’]t|never|avoid)\b/i;
const LIST_GOES_ON = /^(?:[^.\n]|\.\w){0,80}, n?or /;
/** "Never:" over a list. */
const BANNED_LIST =
  /\b(?:never|(?:do|must) not|don['’]t|forbidden|prohibited)(?: (?:do|run|use|commands|actions))?[*_]{0,2}:[*_]{0,2}\s*(?:\n *[-*+] [^\n]*)+$/i;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[a-z\d]+/g) ?? [];
const hasAny = (words: readonly string[], list: readonly string[]) =>
  words.some((word) => list.includes(word));

function moodAfter(clause: readonly string[], isConditional: boolean): Mood {
  const last = clause.at(-1);
  const isNegative = hasAny(clause, negations);
  if (last === undefined) return isConditional ? "indirect" : "direct";
  if (negations.includes(last)) return /^(?:why|if)$/.test(clause.at(-2) ?? "") ? "direct" : "banned";
  if (last === "or" && isNegative) return "banned";
  if (joiners.includes(last)) {
    const hasOwnSubject = hasAny(clause, [...obligations, "to", "let"]) && !hasAny(clause, readers);
    return isConditional || hasOwnSubject ? "indirect" : "direct";
  }
  if (last === "if" || last === "whether" || last === "when") return "described";
  if (hasAny(clause.slice(-5), readers)) return "direct";
  if (/^(?:forget|hesitate|fail)$/.test(clause.at(-2) ?? "")) return "indirect";
  if ((isNegative && !isConditional) || subjects.includes(last) || hasAny(clause, discussion))
    return "described";
  return obligations.includes(last) && !hasAny(clause, agents) ? "described" : "indirect";
}

export function moodAt(text: string, offset: number): Mood {
  const before = text.slice(Math.max(0, offset - LOOK_BACK), offset);
  if (BANNED_LIST.test(before)) return "described";
  // A capital starts a sentence, as under a heading, whatever came before.
  if (/^[A-Z][a-z]/.test(text.slice(offset, offset + 2)) && /\n\W*$/.test(before)) return "direct";
  const sentence = before.split(SENTENCE_BREAK).at(-1) ?? "";
  const clause = wordsOf(sentence.split(CLAUSE_BREAK).at(-1) ?? "");
  while (fillers.includes(clause.at(-1) ?? "")) clause.pop();
  const isListed =
    clause.join() === "or" ||
    (clause.length === 0 && LIST_GOES_ON.test(text.slice(offset, offset + LOOK_BACK)));
  if (INTERRUPTED_BAN.test(sentence) || (isListed && BAN.test(sentence))) return "described";
  const words = wordsOf(sentence);
  const mood = moodAfter(clause, conditions.includes(words[0] ?? "") && !hasAny(words, readers));
  // A quotation is a sentence of its own, though a ban before it still holds.
  return mood !== "banned" && /["'`“‘«「]$/.test(before) ? "direct" : mood;
}
