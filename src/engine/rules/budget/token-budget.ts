import * as z from "zod";
import { headerEnd } from "../../../analysis/document/fields.js";
import type { Section } from "../../../core/document.js";
import type { Span } from "../../../core/source.js";
import { count, figure, quote } from "../../../core/words.js";
import { defineRule, type RuleContext } from "../../contract/rule.js";
import { findSection, mainSections } from "../../contract/sections.js";

interface Part {
  label: string;
  at: Span | undefined;
  tokens: number;
  /** By how much the group of sections that it stands for is over its guide. */
  excess: number;
  guide: string;
}

/** The header, each named section, and the largest main section, most overgrown first. */
function partsOf(context: RuleContext, { header, main, ...named }: Record<string, number>): Part[] {
  const { source, markdown } = context.document;
  if (!markdown) return [];
  const tokensIn = (span: Span) => context.countTokens(source.slice(span));
  const group = (sections: readonly Section[], budget: number | undefined): Part[] => {
    const sized = sections
      .map((section) => ({ section, tokens: tokensIn(section) }))
      .toSorted((a, b) => b.tokens - a.tokens);
    const total = sized.reduce((sum, { tokens }) => sum + tokens, 0);
    const shared =
      sized.length > 1 ? ` for all ${sized.length} main sections, which have ${figure(total)}` : "";
    return sized.slice(0, 1).map(({ section: { heading }, tokens }) => ({
      label: `the section ${quote(heading.title)}`,
      at: heading,
      tokens,
      excess: total - (budget ?? 0),
      guide: budget === undefined ? "" : `; the guide is ${figure(budget)}${shared}`,
    }));
  };
  const headerTokens = tokensIn({ start: 0, end: Math.min(headerEnd(markdown), source.text.length) });
  const parts = [
    ...group(mainSections(context, Object.keys(named)), main),
    ...Object.entries(named).flatMap(([name, budget]) =>
      group([findSection(context, name) ?? []].flat(), budget),
    ),
  ];
  if (parts.length > 0) {
    parts.push({
      label: "the text before the first section",
      at: undefined,
      tokens: headerTokens,
      excess: headerTokens - (header ?? 0),
      guide: "",
    });
  }
  return parts.toSorted((a, b) => b.excess - a.excess);
}

export const tokenBudget = defineRule({
  id: "token-budget",
  category: "budget",
  summary: "The document fits its kind's token budget.",
  severity: "error",
  options: z.strictObject({
    max: z.int().positive(),
    step: z
      .int()
      .positive()
      .optional()
      .describe("A file that was already too long is reported again only at each further step of this size."),
    sections: z
      .record(z.string(), z.int().positive())
      .default({})
      .describe("Guides for `header`, `main` and named sections, used only to say where to cut."),
  }),
  readsRawText: true,
  check(context, { max, step, sections }) {
    const excess = context.tokens - max;
    if (excess <= 0) return [];
    const [part] = partsOf(context, sections);
    const where = part ? `, starting with ${part.label} (${count(part.tokens, "token")}${part.guide})` : "";
    return [
      {
        at: part?.at,
        message: `The file has ${count(context.tokens, "token")} (${context.settings.tokenizer}). The maximum is ${figure(max)}, so it is ${figure(excess)} over.`,
        fix: `Cut at least ${count(excess, "token")}${where}. Cite files instead of pasting them.`,
        subject: "tokens",
        measure: step ? Math.ceil(excess / step) : excess,
      },
    ];
  },
});
