import type { Citation } from "../../../analysis/citations/citation.js";
import { fits, nearlyFits } from "../../../analysis/citations/resolve/lines.js";
import { count, quote } from "../../../core/words.js";
import { defineRule, noOptions, type Problem, type RuleContext } from "../../contract/rule.js";
import { repairLines, whereQuoted } from "./citation-quote.js";
import { deadOnes, judged, spell } from "./wording.js";

/** A plan gives the end of a range by eye. This share of the file's length is still a slip. */
const PLANNED_OVERSHOOT = 0.15;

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
  const estimated = role === "plan" && !citation.isFinished ? Math.floor(lineCount * PLANNED_OVERSHOOT) : 0;
  if (!ranges.every((range) => nearlyFits(range, lineCount, estimated)))
    return { ...base, message, fix: reread };
  return { ...base, message, fix: `End the range at line ${lineCount}.`, atMost: "warning" };
}

export const citationLine = defineRule({
  id: "citation-line",
  category: "citations",
  summary: "Cited lines exist in their file.",
  severity: "error",
  options: noOptions,
  check: (context) =>
    deadOnes(context, "line-out-of-range").map((citation) =>
      judged(lineProblem(citation, context), citation, context),
    ),
});
