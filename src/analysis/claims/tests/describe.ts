import { count, figure, quote, series } from "../../../core/words.js";
import type { TestRun } from "../../test-output/run.js";

const MAX_NAMED = 3;

/** "the last run of `npm test`", or "the test results" for a file of results. */
export function nameOfRun({ tools, selection, folder }: TestRun): string {
  if (tools.length === 0) return "the run in the test results";
  const command = quote([tools.join(" && "), ...selection].join(" "));
  return `the last run of ${command}${folder === "" ? "" : ` in ${quote(folder)}`}`;
}

/** "11 passed, 1 failed". */
export function countsOfRun({ counts }: TestRun): string {
  if (!counts) return "";
  const { passed, failed, skipped } = counts;
  const others = Object.entries({ failed, skipped }).filter(([, value]) => value > 0);
  return [["passed", passed] as const, ...others]
    .map(([word, value]) => `${figure(value)} ${word}`)
    .join(", ");
}

export function failuresOfRun({ failures, counts }: TestRun): string {
  const named = failures.flatMap(({ name }) => name ?? []);
  const all = [...new Set(named.length > 0 ? named : failures.flatMap(({ file }) => file ?? []))];
  // A runner may give a name both alone and after its group's.
  const distinct = all.filter((name) => !all.some((other) => other !== name && other.endsWith(` ${name}`)));
  const shown = distinct.slice(0, MAX_NAMED).map((name) => quote(name));
  const others = Math.max(distinct.length, counts?.failed ?? 0) - shown.length;
  return series(others > 0 && shown.length > 0 ? [...shown, count(others, "other")] : shown, "and");
}
