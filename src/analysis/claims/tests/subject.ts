import commands from "virtual:tests/commands";
import words from "virtual:tests/wording";
import { readCommand } from "../../test-output/command.js";
import type { Runners } from "../../test-output/settings.js";
import { startOf } from "../../test-output/shell.js";
import type { Scope } from "./claim.js";
import { isAmong, type Token } from "./tokens.js";

/** What stands before the verb of a claim. */
export interface Subject {
  /** The index of its first token. */
  from: number;
  scope: Scope;
  count?: Token;
  saysAll: boolean;
}

const MAX_QUALIFIERS = 5;
const JOINERS = [":", "—", "–", "→", "=", "|", "(", ","];
const TEST_NAME = /^(?:[\w./-]+(?:::|\.|#))*(?:test_\w+|[Tt]est[A-Z_]\w*)$/;
const TEST_FILE = /^[\w./@-]*(?:[._-](?:test|spec)s?\.\w+|\btest_\w+\.py)$/;

/** The tests that a piece of code stands for: a command's, a file's, or one by name. */
export function scopeOfCode(code: string, runners: Runners): Scope | undefined {
  if (TEST_FILE.test(code)) return { type: "part", words: [code.toLowerCase()] };
  if (TEST_NAME.test(code)) return { type: "test", name: code.split(/::|[.#]/).at(-1) ?? code };
  // A path alone names a file, unless it is spelt as a script to run.
  if (/^(?!\.\/)\S*[./]\S*$/.test(code) && !code.endsWith(".sh")) return undefined;
  const invocation = readCommand(code, runners)?.invocations[0];
  return invocation && !invocation.isDoubtful ? { type: "command", invocation } : undefined;
}

/** The index before a bracket that closes at `at`. */
function beforeBracket(tokens: readonly Token[], at: number): number {
  const opening = tokens.findLastIndex(({ text }, index) => index < at && text === "(");
  return opening === -1 ? at : opening - 1;
}

/** Reads leftwards from the noun: "all 12 new unit tests". */
export function nounPhrase(tokens: readonly Token[], noun: number): Subject {
  const qualifiers: string[] = [];
  let count: Token | undefined;
  let at = noun - 1;
  for (; at >= noun - MAX_QUALIFIERS; at--) {
    const token = tokens[at];
    if (token?.type === "number" && !count) count = token;
    // "Unit and integration tests".
    else if (
      token?.text === "and" &&
      isAmong(tokens[at - 1], ["unit", "new", "existing", ...words["other-tiers"]])
    )
      continue;
    else if (
      count
        ? !isAmong(token, words["part-words"])
        : (token?.type !== "word" && token?.type !== "code") || isAmong(token, words.openers)
    )
      break;
    else if (token) qualifiers.unshift(token.text.toLowerCase());
  }
  while (isAmong(tokens[at], ["the", "of", "all", "every", "both"])) at--;
  const saysAll = tokens.slice(at + 1, noun).some((token) => isAmong(token, ["all", "every", "both"]));
  const telling = qualifiers.filter((word) => !words["whole-words"].includes(word));
  const named = telling.filter((word) => !words["part-words"].includes(word));
  const isOne =
    isAmong(tokens[noun], words.singulars) &&
    !isAmong(tokens[noun + 1], [...words.plurals, ...words.groups, ...words.cases]);
  const isPart = telling.length > 0 || (isOne && !saysAll) || isAmong(tokens[at + 1], ["both"]);
  return { from: at + 1, scope: isPart ? { type: "part", words: named } : { type: "all" }, count, saysAll };
}

/** What a pronoun stands for in "I ran the tests, and they pass". */
function ranEarlier(tokens: readonly Token[], pronoun: number): Subject | undefined {
  const noun = tokens.findLastIndex((token, at) => at < pronoun && !isAmong(token, ["and", ...JOINERS]));
  if (!isAmong(tokens[noun], words.plurals)) return undefined;
  const subject = nounPhrase(tokens, isAmong(tokens[noun - 1], words.singulars) ? noun - 1 : noun);
  return isAmong(tokens[subject.from - 1], ["ran", "reran", "re-ran"]) ? subject : undefined;
}

function subjectAt(tokens: readonly Token[], at: number, runners: Runners): Subject | undefined {
  const [token, previous] = [tokens[at], tokens[at - 1]];
  if (token?.type === "code") {
    const scope = scopeOfCode(token.text, runners);
    const isPlace =
      isAmong(previous, ["in", "for", "under", "from"]) && isAmong(tokens[at - 2], words.plurals);
    if (!isPlace) return scope && { from: at, scope, saysAll: false };
    return {
      ...nounPhrase(tokens, at - 2),
      scope: scope ?? { type: "part", words: [token.text.toLowerCase()] },
    };
  }
  // "All tests in the project".
  const isWholePlace = isAmong(token, words["whole-places"]) && isAmong(tokens[at - 2], ["in", "across"]);
  if (isWholePlace && isAmong(tokens[at - 3], words.plurals)) return nounPhrase(tokens, at - 3);
  if (isAmong(token, words.pronouns)) return ranEarlier(tokens, at);
  if (token?.type === "word" && Object.hasOwn(runners, token.text)) return commandAt(tokens, at, at, runners);
  if (
    isAmong(previous, words.singulars) &&
    isAmong(token, [...words.groups, ...words.cases, ...words.plurals])
  ) {
    const subject = nounPhrase(tokens, at - 1);
    return isAmong(token, words.groups) ? { ...subject, count: undefined } : subject;
  }
  if (!isAmong(token, [...words.plurals, ...words.singulars])) return undefined;
  // A command without backticks: "npm test passes".
  const command =
    previous?.type === "word" ? [2, 1].map((back) => commandAt(tokens, at - back, at, runners)) : [];
  return command.find(Boolean) ?? nounPhrase(tokens, at);
}

function commandAt(
  tokens: readonly Token[],
  from: number,
  to: number,
  runners: Runners,
): Subject | undefined {
  const typed =
    from < 0
      ? ""
      : tokens
          .slice(from, to + 1)
          .map(({ text }) => text)
          .join(" ");
  const scope = scopeOfCode(typed, runners);
  const isKnown =
    scope?.type === "command" &&
    scope.invocation.tool === typed &&
    startOf(typed.split(" "), knownTools(runners));
  return isKnown ? { from, scope, saysAll: false } : undefined;
}

const knownTools = (runners: Runners): string[] => [
  ...commands["task-runners"],
  ...Object.values(runners).flatMap((runner) => runner.commands ?? []),
];

/** Reads leftwards from a verb, past words such as "are all still", to the tests that it speaks of. */
export function subjectOf(tokens: readonly Token[], verb: number, runners: Runners): Subject | undefined {
  let count: Token | undefined;
  let saysAll = false;
  for (let at = verb - 1; at >= 0; at--) {
    const token = tokens[at];
    const subject = subjectAt(tokens, at, runners);
    if (subject) return { ...subject, count: count ?? subject.count, saysAll: saysAll || subject.saysAll };
    if (token?.type === "number" && isAmong(tokens[at + 1], words["failure-words"])) continue;
    if (token?.type === "number") count ??= token;
    else if (token?.text === ")") at = Math.min(at, beforeBracket(tokens, at) + 1);
    else if (token?.text === "to" && isAmong(tokens[at - 1], ["continue", "continues"])) continue;
    else if (token?.text === "and" && isAmong(tokens[at + 1], words["other-checks"])) continue;
    else if (token?.text === "and" && isAmong(tokens[at - 1], words["other-checks"])) continue;
    else if (count && tokens[at - 1]?.type === "number" && isAmong(token, words["failure-words"])) continue;
    // After a comma, "pass" is an order, as in "write the test, pass the flag".
    else if (token?.text === "," && at === verb - 1) return undefined;
    else if (!isAmong(token, [...words.fillers, ...words["other-checks"], ...JOINERS])) break;
    saysAll ||= token?.text === "all";
  }
  return undefined;
}
