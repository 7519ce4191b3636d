import * as z from "zod";
import { normalKey, paragraphFields } from "../../../analysis/document/fields.js";
import type { Document, Field } from "../../../core/document.js";
import { type Span, spansWithin } from "../../../core/source.js";
import { escapeRegExp, quote } from "../../../core/words.js";
import { compile } from "../../contract/patterns.js";
import { defineRule, type RuleContext } from "../../contract/rule.js";
import { headingKey } from "../../contract/sections.js";
import { shown } from "./shown.js";

const NOTHING = /^[\s*_-]*(?:TODO|TBD|none|n\/a)[\s*_.]*$/i;

const names = z.strictObject({
  claim: z.string().default("Claim"),
  evidence: z.string().default("Evidence"),
  reasoning: z.string().default("Reasoning"),
});

type Names = z.output<typeof names>;

interface Claim extends Span {
  text: string;
}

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

function unprovenLabels(document: Document, options: Names): Claim[] {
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
  return [...unproven, ...(open ? [open] : [])].map(({ keyStart, end, value }) => ({
    start: keyStart,
    end,
    text: value,
  }));
}

/** What stands under a `Claim: …` heading is about that claim, so its evidence needs no label. */
function unprovenHeadings({ document, citations }: RuleContext, options: Names): Claim[] {
  const { sections = [], blocks = [] } = document.markdown ?? {};
  const claim = compile(`^[^a-z]{0,8}${escapeRegExp(options.claim)} ?#?\\d{0,3}(?::| [-–—]) +(\\S.*)`);
  const label = compile(
    `\\b(?:${escapeRegExp(options.evidence)}|${escapeRegExp(options.claim)}[ \\d*_]{0,6}:)`,
  );
  const evidenceStarts = new Set(
    sections
      .filter(({ heading }) => headingKey(heading.title) === headingKey(options.evidence))
      .map(({ start }) => start),
  );
  return sections.flatMap((section) => {
    const { heading, end } = section;
    const text = claim.exec(heading.title)?.[1];
    if (text === undefined || evidenceStarts.has(end)) return [];
    const body = shown(document, { start: heading.end, end });
    const found = label.exec(body);
    const isBacked =
      spansWithin(citations, section).length > 0 ||
      body.includes("`") ||
      spansWithin(blocks, section).some(({ type }) => type === "code" || type === "row") ||
      (found !== null && isFilled(body.slice(found.index + found[0].length).replace(/^[*_]*:/, "")));
    return isBacked ? [] : [{ start: heading.start, end: heading.end, text }];
  });
}

export const claimEvidence = defineRule({
  id: "claim-evidence",
  category: "evidence",
  summary: "A finding that states a Claim also gives its Evidence.",
  severity: "error",
  options: names,
  check(context, options) {
    const { document } = context;
    if (!document.source.text.toLowerCase().includes(options.claim.toLowerCase())) return [];
    return [...unprovenLabels(document, options), ...unprovenHeadings(context, options)].map(
      ({ text, ...at }) => ({
        at,
        message: `This ${options.claim} has no ${options.evidence}.`,
        fix: `Add ${quote(`**${options.evidence}**:`)} under it, with a citation or a command's output, or remove the claim.`,
        subject: text,
      }),
    );
  },
});
