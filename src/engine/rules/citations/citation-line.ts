import type { Citation } from "../../../analysis/citations/citation.js";
import { DOUBT } from "../../../analysis/citations/doubts.js";
import { fits, nearlyFits } from "../../../analysis/citations/resolve/lines.js";
import { count, quote } from "../../../core/words.js";
import { defineRule, noOptions, type Problem, type RuleContext } from "../../contract/rule.js";
import { repairLines, whereQuoted } from "./citation-quote.js";
import { withoutRepeats } from "./repeats.js";
import { deadOnes, judged, spell } from "./wording.js";

const ROUND_NUMBER = 5;

function lineProblem(citation: Citation, { document: { source }, role }: RuleContext): Problem {
  const { ranges, resolved = citation.path, lineCount = Number.POSITIVE_INFINITY, candidates } = citation;
  const [start = 0, end = 0] = ranges.find((range) => !fits(range, lineCount)) ?? [];
  const file = candidates ? `the longest file of that name, ${quote(resolved)},` : quote(resolved);
  const length = Number.isFinite(lineCount)
    ? `${file} has ${count(lineCount, "line")}`
    : `${file} is very large`;
  const cited = quote(spell(citation));
  const base = { at: citation, subject: spell(citation), replace: repairLines(citation, source) };
  const reread =
    citation.quote === "elsewhere"
      ? `Cite the quoted code where it is, at ${whereQuoted(citation)}.`
      : `Open ${quote(resolved)} and cite the lines that show the claim. If none do, withdraw the whole claim.`;
  if (start === 0)
    return { ...base, message: `${cited} cites line 0, but lines count from 1; ${length}.`, fix: reread };
  if (end < start) {
    const fix = "Write both line numbers in full, the lower one first.";
    // `2638-39` is how print abbreviates `2638-2639`.
    const inFull = Number(`${String(start).slice(0, -String(end).length)}${end}`);
    const isAbbreviated = end >= 10 && fits([start, inFull], lineCount);
    return {
      ...base,
      message: `${cited} has a range that runs backwards; ${length}.`,
      fix,
      atMost: isAbbreviated ? "warning" : undefined,
    };
  }
  const message = `${cited} cites line ${end}, but ${length}.`;
  // A plan gives the end of a range by eye, so up to twice the file's length is still a slip.
  const isByEye = role === "plan" && !citation.isFinished;
  if (!ranges.every((range) => nearlyFits(range, lineCount, isByEye ? lineCount : 0)))
    return { ...base, message, fix: reread };
  const isRounded = isByEye && end % ROUND_NUMBER === 0;
  return {
    ...base,
    message,
    fix: `End the range at line ${lineCount}.`,
    atMost: isRounded ? "notice" : "warning",
  };
}

export const citationLine = defineRule({
  id: "citation-line",
  category: "citations",
  summary: "Cited lines exist in their file.",
  severity: "error",
  options: noOptions,
  check(context) {
    const slips = new Set<Problem>();
    const problems = deadOnes(context, "line-out-of-range").map((citation): Problem => {
      const plain = lineProblem(citation, context);
      if (plain.atMost === "notice") return plain;
      const problem = judged(plain, citation, context);
      if (plain.atMost && problem.atMost === "warning") slips.add(problem);
      // Lines alone, far from any path, that do not fit the last one are another file's.
      const isOrphan = citation.mention.form === "continuation" && citation.doubt === DOUBT.anotherFile;
      return isOrphan ? { ...problem, atMost: "notice" } : problem;
    });
    return withoutRepeats("citation-line", problems, context, (problem) =>
      slips.has(problem) ? problem.subject : undefined,
    );
  },
});
