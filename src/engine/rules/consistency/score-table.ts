import * as z from "zod";
import { findField, normalKey, paragraphFields } from "../../../analysis/document/fields.js";
import type { Document, Field, Row } from "../../../core/document.js";
import { valueAt } from "../../../core/objects.js";
import { type Span, spansWithin } from "../../../core/source.js";
import { count, figure, quote } from "../../../core/words.js";
import { defineRule, type Problem } from "../../contract/rule.js";
import { headingKey } from "../../contract/sections.js";

const words = z.array(z.string().min(1));

const options = z.strictObject({
  field: z.string().describe("The field that holds the score, such as `4/5`."),
  sections: words.describe("The headings that the scored tables are under."),
  column: z.string().describe("The column that holds each row's result."),
  met: words.describe("Results that count towards the score."),
  unmet: words.describe("Results that are failures. Any other result may count or not."),
  excused: words
    .default([])
    .describe("Lists in the front matter, each of whose items excuses one failed row."),
  verdict: z
    .strictObject({ field: z.string(), passing: words, failing: z.string().optional() })
    .optional()
    .describe(
      "The field that holds the verdict, its values that allow no failed row, and the one that admits it.",
    ),
});
type Options = z.output<typeof options>;

interface Result {
  at: Span;
  row: Row;
  outcome: "met" | "unmet" | "unclear";
}

interface Table {
  results: Result[];
  /** How many rows failed, less those that are excused. */
  failures: number;
  /** The verdict, if it is a pass. */
  pass: Field | undefined;
}

interface Score {
  field: Field;
  met: number;
  total: number;
}

function scoredSections({ markdown }: Document, { sections }: Options): Span[] {
  const keys = new Set(sections.map(headingKey));
  const found: Span[] = [];
  for (const section of markdown?.sections ?? []) {
    const isNested = section.start < (found.at(-1)?.end ?? 0);
    if (!isNested && keys.has(headingKey(section.heading.title))) found.push(section);
  }
  return found;
}

/** A result's words or, if it has none, its mark. */
const resultKey = (text: string) => normalKey(text) || text.replace(/[\s`\p{Variation_Selector}]/gu, "");

/** A result with a remark, such as `FAILED, since fixed`, is unclear. */
function resultsIn({ markdown }: Document, sections: readonly Span[], settings: Options): Result[] {
  if (!markdown) return [];
  const keyOf = (cell: Span) => resultKey(markdown.visibleText(cell));
  const [met, unmet] = [settings.met.map(resultKey), settings.unmet.map(resultKey)];
  let column = -1;
  return sections
    .flatMap((section) => spansWithin(markdown.blocks, section))
    .flatMap((row): Result[] => {
      if (row.type !== "row" || row.quoted) return [];
      if (!row.header) column = row.cells.map(keyOf).indexOf(normalKey(settings.column));
      const at = row.header && row.cells[column];
      if (!at || at.start === at.end) return [];
      const key = keyOf(at);
      return [{ at, row, outcome: met.includes(key) ? "met" : unmet.includes(key) ? "unmet" : "unclear" }];
    });
}

function scoreOf(field: Field | undefined): Score[] {
  const parts = /^(\d{1,6}) ?(?:\/|of) ?(\d{1,6})\b/.exec(field?.value ?? "");
  return field && parts ? [{ field, met: Number(parts[1]), total: Number(parts[2]) }] : [];
}

function scoreProblems(
  { field, met, total }: Score,
  { results, failures, pass }: Table,
  subject: string,
): Problem[] {
  const found = `The score is ${figure(met)} of ${figure(total)}`;
  if (met > total)
    return [{ at: field, subject, message: `${found}, which is more than all.`, fix: "Count again." }];
  if (results.length === 0) return [];
  const least = results.filter(({ outcome }) => outcome === "met").length;
  const problem = {
    at: field,
    subject,
    message: `${found}, but the table shows ${figure(least)} met in ${count(results.length, "row")}.`,
    fix: `Write ${quote(`${least}/${results.length}`)}, or make the table show what the score counts.`,
  };
  // A score may count other things than the rows, and bad news may take off more than they show.
  const isModest = met === total && total < least && least === results.length;
  const fix = "Give each thing that the score counts a row, met or not, and count again.";
  if (total > results.length) return [{ ...problem, fix, atMost: "warning" }];
  if (total < results.length) return [{ ...problem, atMost: isModest ? "notice" : "warning" }];
  if (met < least) return [{ ...problem, atMost: pass ? "error" : "warning" }];
  return met > total - failures ? [problem] : [];
}

function failedRows({ source }: Document, { results, failures, pass }: Table, failing?: string): Problem[] {
  if (!pass || failures === 0) return [];
  const admission = failing === undefined ? "a value that admits the failure" : quote(failing);
  return results
    .filter(({ outcome }) => outcome === "unmet")
    .map(({ at, row }) => ({
      at,
      message: `This row failed, but ${quote(pass.key)} is ${quote(pass.value)}.`,
      fix: `Set ${quote(pass.key)} to ${admission} and keep the row. Or do the work, check it again and update the row.`,
      subject: source.slice({ start: row.start, end: at.start }).replace(/^[\s|\d]+/, ""),
    }));
}

function tableOf(document: Document, sections: readonly Span[], settings: Options): Table {
  const { verdict, excused } = settings;
  const results = resultsIn(document, sections, settings);
  const excuses = excused.map((key) => valueAt(document.data?.value, [key])).filter(Array.isArray);
  const field = verdict && findField(document, [verdict.field]);
  return {
    results,
    failures: Math.max(
      0,
      results.filter(({ outcome }) => outcome === "unmet").length - excuses.flat().length,
    ),
    pass: field && verdict.passing.map(normalKey).includes(normalKey(field.value)) ? field : undefined,
  };
}

export const scoreTable = defineRule({
  id: "score-table",
  category: "consistency",
  summary: "A score and a passing verdict agree with the table of results.",
  severity: "error",
  options,
  check({ document }, settings) {
    const sections = scoredSections(document, settings);
    const table = tableOf(document, sections, settings);
    const underTables = sections
      .flatMap((section) => spansWithin(document.markdown?.blocks ?? [], section))
      .flatMap((block) => paragraphFields(document.source.text, block))
      .filter(({ key }) => normalKey(key) === normalKey(settings.field));
    const header = scoreOf(findField(document, [settings.field]));
    // Several scores there are each one table's own.
    const below = underTables.length === 1 ? scoreOf(underTables[0]) : [];
    return [
      ...header.flatMap((score) => scoreProblems(score, table, "header score")),
      ...below.flatMap((score) => scoreProblems(score, table, "table score")),
      ...failedRows(document, table, settings.verdict?.failing),
    ];
  },
});
