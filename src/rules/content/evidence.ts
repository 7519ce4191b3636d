import * as z from "zod";
import type { Citation } from "../../citations/citation.js";
import { nearlyFits } from "../../citations/resolve/lines.js";
import { blanked } from "../../document/prose.js";
import type { Document, Field } from "../../document/document.js";
import { normalKey, paragraphFields } from "../../document/fields.js";
import { type Span, spanAt, spansWithin } from "../../document/source.js";
import { escapeRegExp, quote, series } from "../../support/words.js";
import { compile, patternOption } from "../patterns.js";
import { defineRule, type RuleContext } from "../rule.js";
import { headingKey, type WrittenSection, writtenSection } from "../sections.js";

const section = z.string().default("Evidence");

const TAG_WITH_ATTRIBUTES = /<[a-z]\w* [^<>=]*=[^<>]*>/gi;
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
const NOTHING = /^[\s*_-]*(?:TODO|TBD|none|n\/a)[\s*_.]*$/i;

/** Link definitions that lead nowhere, as in `[//]: # (text)`, are comments too. */
const asides = ({ source, markdown }: Document, span: Span) =>
  spansWithin(markdown?.blocks ?? [], span).filter(
    (block) => block.type === "definition" && /\]:\s*(?:#|<>)\s/.test(source.slice(block)),
  );

/** What a reader sees of a span. */
const shown = (document: Document, span: Span) =>
  blanked(document, span, document.markdown?.comments ?? [], asides(document, span)).replace(
    TAG_WITH_ATTRIBUTES,
    " ",
  );

const bodyOf = ({ document }: RuleContext, { section: { heading, end } }: WrittenSection) =>
  shown(document, { start: heading.end, end });

const onlyOvershoots = ({ ranges, lineCount = 0 }: Citation) =>
  ranges.every((range) => nearlyFits(range, lineCount));

export const evidenceRequired = defineRule({
  id: "evidence-required",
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

export const evidenceReasoning = defineRule({
  id: "evidence-reasoning",
  summary: "The evidence shows its reasoning, with one of the reasoning operators.",
  severity: "warning",
  options: z.strictObject({ section, operators: z.array(z.string().min(1)).min(1) }),
  check(context, { section: name, operators }) {
    const written = writtenSection(context, name);
    const body = written && bodyOf(context, written);
    if (!written || operators.some((operator) => body?.includes(operator))) return [];
    return [
      {
        at: written.section.heading,
        message: `The ${name} section has no reasoning operator (${operators.join(" ")}).`,
        fix: `Show how the evidence leads to the claim, as in ${quote(`**Reasoning**: cause ${operators[0]} effect`)}.`,
        subject: name,
      },
    ];
  },
});

/** A `Key:` label or a heading, and what follows it up to the next one. */
interface Label {
  key: string;
  field: Field | undefined;
  body: Span;
}

function labelsOf({ source, markdown }: Document): Label[] {
  const labels = (markdown?.blocks ?? []).flatMap(
    (block): (Omit<Label, "body"> & { start: number; bodyStart: number })[] => {
      if (block.type === "heading")
        return [{ key: headingKey(block.title), field: undefined, start: block.start, bodyStart: block.end }];
      const fields = block.quoted ? [] : paragraphFields(source.text, block);
      return fields.map((field) => ({
        key: normalKey(field.key.split("(")[0] ?? "").replace(/\d+$/, ""),
        field,
        start: field.keyStart,
        bodyStart: field.start,
      }));
    },
  );
  return labels.map(({ key, field, bodyStart }, index) => ({
    key,
    field,
    body: { start: bodyStart, end: labels[index + 1]?.start ?? source.text.length },
  }));
}

const isFilled = (text: string) => /[\p{L}\p{N}]/u.test(text) && !NOTHING.test(text);

export const claimEvidence = defineRule({
  id: "claim-evidence",
  summary: "A finding that states a Claim also gives its Evidence.",
  severity: "error",
  options: z.strictObject({
    claim: z.string().default("Claim"),
    evidence: z.string().default("Evidence"),
    reasoning: z.string().default("Reasoning"),
  }),
  check({ document }, options) {
    if (!document.source.text.toLowerCase().includes(options.claim.toLowerCase())) return [];
    const [claim, evidence, reasoning] = [options.claim, options.evidence, options.reasoning].map(normalKey);
    const labels = labelsOf(document);
    // In bold with no colon, with a remark before the colon, or further along the claim's own line.
    const word = escapeRegExp(options.evidence);
    const looseLabel = compile(
      `\\*\\*${word}\\*\\*:?|(?:^|[.;—] )[*_]{0,2}${word}(?: \\([^()\\n]{0,60}\\))?[*_]{0,2}:`,
    );
    const unproven: Field[] = [];
    let open: Field | undefined;
    let spareEvidence = false;
    for (const [index, { key, field, body }] of labels.entries()) {
      const next = labels[index + 1];
      // Evidence can be given as further labels, such as "File:".
      const hasLabelsUnder = next?.field !== undefined && next.key !== claim && next.key !== reasoning;
      const text = shown(document, body);
      const isEvidence = key === evidence || (field !== undefined && key.endsWith(evidence ?? ""));
      if (isEvidence && (field || open) && (isFilled(text) || hasLabelsUnder))
        [open, spareEvidence] = [undefined, open === undefined];
      else if (!field || key === claim) {
        if (open) unproven.push(open);
        [open, spareEvidence] = [spareEvidence ? undefined : field, false];
      }
      const loose = open && looseLabel.exec(text);
      if (loose && (isFilled(text.slice(loose.index + loose[0].length)) || hasLabelsUnder)) open = undefined;
    }
    return [...unproven, ...(open ? [open] : [])].map((field) => ({
      at: { start: field.keyStart, end: field.end },
      message: `This ${options.claim} has no ${options.evidence}.`,
      fix: `Add ${quote(`**${options.evidence}**:`)} under it, with a citation or a command's output, or remove the claim.`,
      subject: field.value,
    }));
  },
});
