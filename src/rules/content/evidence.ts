import * as z from "zod";
import type { Document, Field } from "../../document/document.js";
import { normalKey, paragraphFields } from "../../document/fields.js";
import { type Span, spansWithin } from "../../document/source.js";
import { quote, series } from "../../support/words.js";
import { compile, patternOption } from "../patterns.js";
import { defineRule, type RuleContext } from "../rule.js";
import { blanked, headingKey, type WrittenSection, writtenSection } from "../sections.js";

const section = z.string().default("Evidence");

const bodyOf = ({ document }: RuleContext, { markdown, section: { heading, end } }: WrittenSection) =>
  blanked(document, { start: heading.end, end }, markdown.comments);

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
    const citations = spansWithin(context.citations, written.section);
    if (citations.some(({ holds }) => holds)) return [];
    const body = bodyOf(context, written);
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
        key: normalKey(field.key).replace(/\d+$/, ""),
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
    const unproven: Field[] = [];
    let open: Field | undefined;
    let spareEvidence = false;
    for (const [index, { key, field, body }] of labels.entries()) {
      const next = labels[index + 1];
      // Evidence can be given as further labels, such as "File:".
      const isFilled = () =>
        /[\p{L}\p{N}]/u.test(document.source.slice(body)) ||
        (next?.field !== undefined && next.key !== claim && next.key !== reasoning);
      if (key === evidence && (field || open) && isFilled())
        [open, spareEvidence] = [undefined, open === undefined];
      else if (!field || key === claim) {
        if (open) unproven.push(open);
        [open, spareEvidence] = [spareEvidence ? undefined : field, false];
      }
    }
    return [...unproven, ...(open ? [open] : [])].map((field) => ({
      at: { start: field.keyStart, end: field.end },
      message: `This ${options.claim} has no ${options.evidence}.`,
      fix: `Add ${quote(`**${options.evidence}**:`)} under it, with a citation or a command's output, or remove the claim.`,
      subject: field.value,
    }));
  },
});
