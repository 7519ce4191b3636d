import words from "virtual:tests/wording";
import { nounPhrase, type Subject } from "./subject.js";
import { isAmong, type Token } from "./tokens.js";

// Claims in which the tests are not the subject of a verb. `to` is the index of the last token.

const MAX_OBJECT_TOKENS = 6;

const isEnd = (token: Token | undefined): boolean =>
  !token || token.type === "mark" || isAmong(token, ["and", "now"]);

/** "It passes all 12 tests", "it passes the full suite". */
export function objectOf(tokens: readonly Token[], verb: number): (Subject & { to: number }) | undefined {
  if (!isAmong(tokens[verb], ["passes", "passed"]) || !isAmong(tokens[verb + 1], ["all", "the"]))
    return undefined;
  const to = tokens.findIndex(
    (token, at) => at > verb && at <= verb + MAX_OBJECT_TOKENS && isAmong(token, words.plurals),
  );
  if (to === -1 || !isEnd(tokens[to + 1])) return undefined;
  const subject = nounPhrase(tokens, isAmong(tokens[to - 1], words.singulars) ? to - 1 : to);
  return subject.from === verb + 1 && subject.scope.type === "all"
    ? { ...subject, from: verb, to }
    : undefined;
}

/** "No test failures" and "12 tests, 0 failures", where `at` is the "no" or the 0. */
export function denialOfFailures(
  tokens: readonly Token[],
  at: number,
): (Subject & { to: number }) | undefined {
  if (!isAmong(tokens[at], ["no", "zero", "0"])) return undefined;
  const [first, second] = [tokens[at + 1]?.text, tokens[at + 2]?.text];
  const isSaid = ["test failures", "failing tests"].includes(`${first} ${second}`) && isEnd(tokens[at + 3]);
  // After other words it may be a wish or a part: "it adds no failing tests".
  const isAlone = tokens.slice(0, at).every((token) => isAmong(token, ["there", "are", "now"]));
  if (isSaid && isAlone) return { from: at, to: at + 2, scope: { type: "all" }, saysAll: true };
  const isCounted =
    first === "failures" && tokens[at - 1]?.text === "," && isAmong(tokens[at - 2], words.plurals);
  const subject = isCounted ? nounPhrase(tokens, at - 2) : undefined;
  return subject?.count && { ...subject, to: at + 1, saysAll: true };
}
