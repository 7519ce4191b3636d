import type { Citation } from "../../citations/citation.js";
import { plainPath } from "../../citations/file-names.js";
import { indexOf } from "../../citations/resolve/file-index.js";
import { fits, nearlyFits } from "../../citations/resolve/lines.js";
import type { Source } from "../../document/source.js";
import { count, quote, series } from "../../support/words.js";
import { defineRule, noOptions, type Problem } from "../rule.js";
import { repairLines, whereQuoted } from "./quote.js";
import { fixPath, spell, tempered } from "./wording.js";

const SHOWN_CANDIDATES = 3;

export const citationFile = defineRule({
  id: "citation-file",
  summary: "A cited file exists.",
  severity: "error",
  options: noOptions,
  *check({ citations, repository }) {
    const dead = citations.filter(({ status }) => status === "missing-file");
    if (dead.length === 0) return [];
    const index = yield* indexOf(repository.head);
    return dead.map((citation, nth) => {
      const message = `${quote(spell(citation))} cites a file that is not in the repository.`;
      const fix = fixPath(plainPath(citation.path), index, nth);
      return tempered({ at: citation, message, fix, subject: spell(citation) }, citation);
    });
  },
});

function lineProblem(citation: Citation, source: Source): Problem {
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
      : `Open ${quote(resolved)} and cite the lines that show the claim, or remove it.`;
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
  if (!ranges.every((range) => nearlyFits(range, lineCount))) return { ...base, message, fix: reread };
  return { ...base, message, fix: `End the range at line ${lineCount}.`, atMost: "warning" };
}

export const citationLine = defineRule({
  id: "citation-line",
  summary: "Cited lines exist in their file.",
  severity: "error",
  options: noOptions,
  check: ({ citations, document }) =>
    citations
      .filter(({ status }) => status === "line-out-of-range")
      .map((citation) => tempered(lineProblem(citation, document.source), citation)),
});

export const citationAmbiguous = defineRule({
  id: "citation-ambiguous",
  summary: "A cited path matches one file.",
  severity: "notice",
  options: noOptions,
  check: ({ citations }) =>
    citations
      .filter(({ status }) => status === "ambiguous")
      .map((citation) => {
        const { candidates = [], path } = citation;
        const shown = candidates.slice(0, SHOWN_CANDIDATES).map((one) => quote(one));
        const listed = series(candidates.length > shown.length ? [...shown, "others"] : shown, "and");
        return {
          at: citation,
          message: `${quote(path)} matches several files: ${listed}.`,
          fix: `Write the path from the repository's root, such as ${shown[0]}.`,
          subject: spell(citation),
        };
      }),
});
