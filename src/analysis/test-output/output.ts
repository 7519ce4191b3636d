import lists from "virtual:tests/commands";
import { remember } from "../../core/objects.js";
import { anyOf } from "../document/phrases.js";
import type { Counts, TestName } from "./run.js";
import type { Runner } from "./settings.js";

/** What a command's output shows of one runner. */
export interface Reading {
  counts?: Counts;
  hasPassed: boolean;
  hasFailed: boolean;
  failures: TestName[];
  isSubset: boolean;
  isEmpty: boolean;
  isUnfinished: boolean;
}

/** Summaries are short, and a bound keeps every pattern quick. */
const MAX_LINE_LENGTH = 300;
/** Of a longer output, this many lines are read from each end. */
const MAX_LINES = 20_000;
const ESCAPES = new RegExp(`${String.fromCodePoint(27)}\\[[\\d;?]*[A-Za-z]`, "g");
const PREFIX = new RegExp(`^(?:${lists["line-prefixes"].join("|")})`);
const KINDS = ["passed", "failed", "skipped", "total"] as const;
const COUNT_WORD = anyOf(KINDS.flatMap((kind) => lists.counts[kind]));
const NUMBER_FIRST = new RegExp(`(?<number>\\d+) (?<word>${COUNT_WORD})\\b`, "gi");
const WORD_FIRST = new RegExp(`\\b(?<word>${COUNT_WORD}):? +(?<number>\\d+)`, "gi");

const compiled = new Map<string, RegExp>();

export function linesOf(output: string): string[] {
  const all = output
    .replace(ESCAPES, "")
    .trimEnd()
    .split(/\r\n?|\n/);
  const kept = all.length > 2 * MAX_LINES ? [...all.slice(0, MAX_LINES), ...all.slice(-MAX_LINES)] : all;
  return kept.map((line) => line.slice(0, MAX_LINE_LENGTH).replace(PREFIX, "").trim());
}

function matches(lines: readonly string[], sources: readonly string[] = []): RegExpExecArray[] {
  const patterns = sources.map((source) => remember(compiled, source, () => new RegExp(source)));
  const found: RegExpExecArray[] = [];
  for (const line of lines) {
    const match = patterns.find((pattern) => pattern.test(line))?.exec(line);
    if (match) found.push(match);
  }
  return found;
}

function numbersIn({ input, groups = {} }: RegExpExecArray): [kind: string | undefined, number][] {
  const named = KINDS.filter((kind) => groups[kind] !== undefined);
  if (named.length > 0) return named.map((kind) => [kind, Number(groups[kind])]);
  const leading = [...input.matchAll(NUMBER_FIRST)];
  return (leading.length > 0 ? leading : [...input.matchAll(WORD_FIRST)]).map(({ groups: pair = {} }) => [
    KINDS.find((kind) => lists.counts[kind].includes(pair.word?.toLowerCase() ?? "")),
    Number(pair.number),
  ]);
}

/** Adds the summaries up, since some runners print one for each package. */
function countsOf(summaries: readonly RegExpExecArray[]): Counts | undefined {
  if (summaries.length === 0) return undefined;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const summary of summaries) {
    const numbers = numbersIn(summary);
    const sum = (kind: string) =>
      numbers.reduce((all, [each, value]) => all + (each === kind ? value : 0), 0);
    counts.failed += sum("failed");
    counts.skipped += sum("skipped");
    counts.passed += sum("passed") || Math.max(0, sum("total") - sum("failed") - sum("skipped"));
  }
  return counts;
}

/** A parameter, as in `test_login[ann-s3cret]`, is no part of the name. */
function namesOf(found: readonly RegExpExecArray[]): TestName[] {
  const all = found.map(({ groups: { name, file } = {} }) => ({
    name: name?.replace(/\[.*\]$/, "").trim(),
    file,
  }));
  return [...new Map(all.map((test) => [`${test.file} ${test.name}`, test])).values()];
}

export function readOutput(lines: readonly string[], runner: Runner): Reading {
  const shows = (sources?: readonly string[]) => matches(lines, sources).length > 0;
  const counts = countsOf(matches(lines, runner.summary));
  const failing = matches(lines, runner["failing-test"]);
  // A test that passed on a retry, or that prints another runner's output, leaves such lines too.
  const hasFailed = shows(runner.failed) || (counts ? counts.failed > 0 : failing.length > 0);
  const hasPassed = counts ? counts.passed > 0 : shows(runner.passed);
  return {
    counts,
    hasPassed,
    hasFailed,
    failures: hasFailed ? namesOf([...failing, ...matches(lines, runner["failure-names"])]) : [],
    isSubset: shows(runner.subset),
    isEmpty: !hasPassed && !hasFailed && (counts !== undefined || shows(runner.empty)),
    isUnfinished: shows(runner.unfinished),
  };
}
