import packs from "virtual:packs";
import { proseOf } from "../../../analysis/document/prose.js";
import { quote } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { defineRule, noOptions, type Problem, type RuleContext } from "../../contract/rule.js";

/** Several words in braces. One word, such as `{title}`, may be a route's or a format's parameter. */
const BLANK = /\{\p{L}[^{}\s]{0,40}\s[^{}]{1,200}\}/gu;

export const FILL_IT_IN = "Replace it with the real content.";

const wordingOf = (blank: string) => blank.replace(/\s+/g, " ").toLowerCase();

/** Two words, such as `{agent name}`, are also how a format is described. As a blank they are a whole value. */
function isParameter({ 0: blank, index, input }: RegExpExecArray): boolean {
  if (blank.split(/\s+/).length > 2) return false;
  const before = input.slice(Math.max(0, index - 20), index);
  const after = input.slice(index + blank.length, index + blank.length + 20);
  const opensValue = /(?:^|[\n:|#.>\]-])[ *_]*("?)$/.exec(before);
  return !opensValue || !new RegExp(String.raw`^${opensValue[1]}[ *_.]*(?:[\r\n|\]]|$)`).test(after);
}

/** The blanks of the kind's template, or of a built-in one, wherever they stand outside code. */
export function* blanksLeft(context: RuleContext): Work<Problem[]> {
  const { document, kind } = context;
  if (document.source.text.search(BLANK) === -1) return [];
  const candidates = Array.from(proseOf(document).matchAll(BLANK)).filter((match) => !isParameter(match));
  if (candidates.length === 0) return [];
  const builtIn = packs.flatMap(({ kinds = {} }) => Object.values(kinds));
  const known = new Set<string>();
  for (const path of new Set([kind, ...builtIn].flatMap(({ template }) => template ?? []))) {
    const template = yield* context.openPolicyFile(path);
    for (const blank of template?.source.text.match(BLANK) ?? []) known.add(wordingOf(blank));
  }
  return candidates
    .filter(([blank]) => known.has(wordingOf(blank)))
    .map(({ 0: blank, index }) => ({
      at: { start: index, end: index + blank.length },
      message: `${quote(blank)} is a blank from the template.`,
      fix: FILL_IT_IN,
      subject: wordingOf(blank),
    }));
}

export const templateBlank = defineRule({
  id: "template-blank",
  category: "structure",
  summary: "No blank is left from a template that `handoff-gate new` writes.",
  severity: "error",
  options: noOptions,
  *check(context) {
    const isCovered = context.kind.rules.some(({ rule }) => rule.id === "placeholder");
    return isCovered ? [] : yield* blanksLeft(context);
  },
});
