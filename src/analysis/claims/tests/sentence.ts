import words from "virtual:tests/wording";
import { findPhrase } from "../../document/phrases.js";
import type { Runners } from "../../test-output/settings.js";
import type { TestClaim } from "./claim.js";
import { denialOfFailures, objectOf } from "./inverted.js";
import { type Subject, scopeOfCode, subjectOf } from "./subject.js";
import { isAmong, proseOf, type Token } from "./tokens.js";

const CLAUSE_ENDS = [";", ",", "—", "–", "|", "(", "and", "but", "so", "now"];
const NEGATIONS = ["no", "without", "nothing", "none", "zero", "0"];
const PAST = ["previously", "formerly", "was", "were", "had", "fixed", "fix", "fixes"];

const has = (tokens: readonly Token[], phrases: readonly string[]) =>
  findPhrase(proseOf(tokens), phrases) !== null;

/** Whether some words say that a test fails now. "0 failed" and "failed before the fix" do not. */
export function admitsFailure(tokens: readonly Token[]): boolean {
  return tokens.some((token, at) => {
    if (!isAmong(token, words["failure-words"])) return false;
    const [before, after] = [tokens.slice(Math.max(0, at - 3), at), tokens.slice(at + 1, at + 3)];
    const isNone = before.some((each) => isAmong(each, NEGATIONS)) || after.some(({ value }) => value === 0);
    return (
      !isNone &&
      !before.some((each) => isAmong(each, PAST)) &&
      !isAmong(after[0], ["before", "earlier", "first"])
    );
  });
}

function isHedged(before: readonly Token[], after: readonly Token[], isTicked: boolean): boolean {
  const isEnd = (token: Token) => isAmong(token, CLAUSE_ENDS);
  // What comes before a semicolon, or in an earlier cell, is a statement of its own.
  const lead = before.slice(before.findLastIndex((token) => isAmong(token, [";", "|"])) + 1);
  const clause = [
    ...before.slice(before.findLastIndex(isEnd) + 1),
    ...after.slice(0, [...after.map(isEnd), true].indexOf(true)),
  ];
  const restarts = (token: Token, at: number) =>
    token.text === "but" || (token.text === "and" && lead[at - 1]?.text === ",");
  const aside = after.findIndex(
    (token, at) => after[at - 1]?.type === "mark" && isAmong(token, words.asides),
  );
  const [mark, answer, end] = after;
  return (
    has(lead, words.hedges) ||
    has(lead.slice(lead.findLastIndex(restarts) + 1), words.denials) ||
    (isAmong(mark, [":", "|", "—", "=", "→"]) &&
      isAmong(answer, words.refusals) &&
      (!end || end.type === "mark")) ||
    isAmong(lead.at(-1), ["no", "after"]) ||
    (isAmong(lead[0], ["before", "previously", "earlier", "baseline"]) &&
      !has([...lead, ...after], ["now"])) ||
    (!isTicked && (has(lead, words.goals) || isAmong(lead[0], ["run"]))) ||
    has(clause, words.elsewhere) ||
    has(aside === -1 ? after : after.slice(0, aside), words.retractions) ||
    after.some((token) => isAmong(token, ["?", "❌", "✗", "✘"]))
  );
}

/** A count after the verb: "passes (42 tests)", "pass: 42/42", "passed: 42". */
function countAfter(after: readonly Token[]): Token | undefined {
  const at = after.slice(0, 3).findIndex(({ type }) => type === "number");
  const isApart = after
    .slice(0, Math.max(at, 0))
    .every((token) => token.type === "mark" || isAmong(token, ["all", "with"]));
  const isValue = at === 1 && isAmong(after[0], [":", "|"]) && (after[2]?.type ?? "mark") === "mark";
  return isApart && (isValue || after[at]?.outOf !== undefined || isAmong(after[at + 1], ["tests", "specs"]))
    ? after[at]
    : undefined;
}

/** The verb may come first: "12 passing tests", "passes all tests". A bare "47 passed" needs tests in the sentence. */
function subjectAround(
  tokens: readonly Token[],
  verb: number,
  runners: Runners,
): (Subject & { to: number }) | undefined {
  const [previous, next] = [tokens[verb - 1], tokens[verb + 1]];
  if (previous?.type === "number" && isAmong(next, words.plurals))
    return { from: verb - 1, to: verb + 1, scope: { type: "all" }, count: previous, saysAll: false };
  const object = objectOf(tokens, verb);
  if (object) return object;
  const isOpenEnded =
    !next || next.type === "mark" || isAmong(next, words.followers) || countAfter(tokens.slice(verb + 1));
  if (!isOpenEnded) return undefined;
  const subject = subjectOf(tokens, verb, runners);
  if (subject) return { ...subject, to: verb };
  const isBare = previous?.type === "number" && (verb === 1 || tokens[verb - 2]?.type === "mark");
  const namesTests = tokens.some(
    (token) => isAmong(token, words.plurals) || (token.type === "code" && scopeOfCode(token.text, runners)),
  );
  return isBare && namesTests
    ? { from: verb - 1, to: verb, scope: { type: "part", words: [] }, count: previous, saysAll: false }
    : undefined;
}

/** A command in the sentence says which tests are meant: "All tests pass (`npm run e2e`)". */
function narrowed(subject: Subject, tokens: readonly Token[], runners: Runners): Subject["scope"] {
  if (subject.scope.type === "command" || subject.scope.type === "test") return subject.scope;
  const isCode = ({ type, text }: Token) => type === "code" || (type === "word" && text.includes("."));
  const scopes = tokens.filter(isCode).flatMap(({ text }) => scopeOfCode(text, runners) ?? []);
  const commands = scopes.filter(({ type }) => type === "command");
  if (commands.length === 1 && commands[0]) return commands[0];
  // A count beside a test file is that file's.
  const file = subject.count && scopes.find(({ type }) => type === "part");
  if (file) return file;
  // "All tests pass in `cart.test.ts`", "tests pass for the parser".
  const verb = tokens.findIndex((token, at) => at >= subject.from && isAmong(token, words.verbs));
  const [word, place] = [tokens[verb + 1], tokens[verb + 2]];
  if (isAmong(place, ["the", "this"]) && isAmong(tokens[verb + 3], words["whole-places"]))
    return subject.scope;
  const isLimited = isAmong(word, ["for"]) || (isAmong(word, ["in"]) && !/^[\d~]/.test(place?.text ?? "0"));
  if (!isLimited) return subject.scope;
  return { type: "part", words: place?.type === "code" ? [place.text.toLowerCase()] : [] };
}

const isVerb = (tokens: readonly Token[], at: number): boolean =>
  isAmong(tokens[at], words.verbs) ||
  (isAmong(tokens[at], words.endings) && isAmong(tokens[at + 1], ["successfully"]));

/** The claims in one sentence that tests pass. */
export function claimsIn(tokens: readonly Token[], runners: Runners, isTicked: boolean): TestClaim[] {
  const claims: TestClaim[] = [];
  for (const [at, token] of tokens.entries()) {
    // "42/42 tests" needs no verb.
    const isScore =
      token.outOf !== undefined &&
      token.value === token.outOf &&
      !tokens.some((each) => isAmong(each, words.verbs)) &&
      [tokens[at + 1], tokens[at - 1]?.type === "mark" ? tokens[at - 2] : undefined].some((each) =>
        isAmong(each, ["tests"]),
      ) &&
      tokens.slice(at + 2).every(({ type }) => type === "mark");
    const subject = isScore
      ? { from: at, to: at, scope: { type: "all" } as const, count: token, saysAll: true }
      : isVerb(tokens, at)
        ? subjectAround(tokens, at, runners)
        : denialOfFailures(tokens, at);
    if (!subject) continue;
    const [first, last] = [tokens[subject.from] ?? token, tokens[subject.to] ?? token];
    const [before, after] = [tokens.slice(0, subject.from), tokens.slice(subject.to + 1)];
    if (
      first.start < (claims.at(-1)?.end ?? 0) ||
      isHedged(tokens.slice(0, at), after, isTicked) ||
      isAmong(before.at(-1), ["no", "after"])
    )
      continue;
    const count = subject.count ?? countAfter(after);
    const admitsFailures =
      admitsFailure(tokens.slice(subject.from)) ||
      (admitsFailure(before) && before.some(({ type }) => type === "number")) ||
      has(tokens, words.exceptions) ||
      (count?.outOf ?? 0) > (count?.value ?? 0);
    if ((admitsFailures && !count) || count?.value === 0) continue;
    claims.push({
      start: first.start,
      end: last.end,
      scope: narrowed(subject, tokens, runners),
      ...(count &&
        !count.text.startsWith("~") && { count: count.value, isAtLeast: count.text.endsWith("+") }),
      saysAll:
        subject.saysAll ||
        count === undefined ||
        count.outOf !== undefined ||
        tokens.some((each, index) => each.value === 0 && isAmong(tokens[index + 1], words["failure-words"])),
      admitsFailures,
    });
  }
  return claims;
}
