import * as z from "zod";
import type { Citation } from "../../../analysis/citations/citation.js";
import { nearlyFits } from "../../../analysis/citations/resolve/lines.js";
import { spanAt, spansWithin } from "../../../core/source.js";
import { series } from "../../../core/words.js";
import { compile, patternOption } from "../../contract/patterns.js";
import { defineRule } from "../../contract/rule.js";
import { writtenSection } from "../../contract/sections.js";
import { bodyOf, section } from "./evidence-section.js";
import { asides } from "./shown.js";

const REST_OF_SENTENCE = String.raw`(?:[^\n.;]|\.\w)*`;
/** A run that did not happen, a result that is foretold, or a plan. None is evidence. */
const NOT_RUN = new RegExp(
  [
    String.raw`(?:(?:\bnot|n['’]t|\bnever|\bunable to) (?:yet )?|\bno tests? (?:were |was )?)(?:run|ran|execute)\b${REST_OF_SENTENCE}`,
    // This stops short, since tests are named "should fail…" too.
    String.raw`\b(?:should|will|would) (?:now |all |still )?(?:pass|fail|succeed|be green|(?:exit|show|print|give|report)[\w ]{0,30})`,
    String.raw`^[ *_>-]{0,8}(?:TODO|next steps?|expected(?: result| output)?)[*_]{0,2}:(?![^\n]*\b(?:got|actual|observed)\b)${REST_OF_SENTENCE}`,
  ].join("|"),
  "gim",
);

const onlyOvershoots = ({ ranges, lineCount = 0 }: Citation) =>
  ranges.every((range) => nearlyFits(range, lineCount));

export const evidenceRequired = defineRule({
  id: "evidence-required",
  category: "evidence",
  summary: "The evidence holds a citation that resolves, or another recognised sort of evidence.",
  severity: "error",
  options: z.strictObject({
    section,
    sorts: z
      .record(z.string(), z.array(z.array(patternOption).min(1)))
      .describe(
        "Other sorts of evidence, by description. One is present if every pattern in one of its lists matches.",
      ),
  }),
  check(context, { section: name, sorts }) {
    const written = writtenSection(context, name);
    if (!written) return [];
    const hidden = asides(context.document, written.section);
    const citations = spansWithin(context.citations, written.section).filter(
      ({ start, resolved }) => resolved !== context.document.path && !spanAt(hidden, start),
    );
    if (citations.some((citation) => citation.holds || onlyOvershoots(citation))) return [];
    const body = bodyOf(context, written).replace(NOT_RUN, " ");
    if (
      Object.values(sorts)
        .flat()
        .some((patterns) => patterns.every((pattern) => compile(pattern).test(body)))
    )
      return [];
    const others = Object.entries(sorts).flatMap(([sort, ways]) => (ways.length > 0 ? sort : []));
    return [
      {
        at: written.section.heading,
        message: `The ${name} section holds nothing that can be checked${citations.length > 0 ? ": none of its citations resolves" : ""}.`,
        fix: `Add ${series(["a citation of real lines (`path/to/file.ts:12-20`)", ...others], "or")}.`,
        subject: name,
      },
    ];
  },
});
