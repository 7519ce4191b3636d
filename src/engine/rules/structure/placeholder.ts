import { normalKey, paragraphFields } from "../../../analysis/document/fields.js";
import { isTemplateText } from "../../../analysis/document/template-text.js";
import type { Field } from "../../../core/document.js";
import { valueAt } from "../../../core/objects.js";
import { quote } from "../../../core/words.js";
import { defineRule, noOptions, type Problem, type RuleContext } from "../../contract/rule.js";
import { contentOf, findSection, holdsOnlyTemplateText, mainSections } from "../../contract/sections.js";
import { blanksLeft, FILL_IT_IN } from "./template-blank.js";

/** What the kind's `required-fields` or `required-sections` asks for. */
function required({ kind }: RuleContext, what: "fields" | "sections"): string[] {
  const lists = kind.rules
    .filter(({ rule }) => rule.id === `required-${what}`)
    .map(({ options }) => valueAt(options, [what]));
  return (lists as (string | string[])[][]).flat(2);
}

/** In YAML an unquoted `{name}` is a map and `[agent-name]` a list, but `tags: [research]` is meant. */
const isBlankCollection = ({ key, value }: Field) =>
  isTemplateText(value) &&
  !/[:,]/.test(value) &&
  (value.startsWith("{") || normalKey(value).includes(normalKey(key)));

function fieldProblems(context: RuleContext): Problem[] {
  const requiredKeys = new Set(required(context, "fields").map(normalKey));
  const { fields, markdown, source } = context.document;
  // Past the header, only a blank in braces is sure to be one: "**Tags**: [cache]" and "{id, name}" may be meant.
  const labelled = (markdown?.blocks ?? [])
    .flatMap((block) => (block.quoted ? [] : paragraphFields(source.text, block)))
    .filter(
      ({ start, value }) =>
        /^\{(?!\s*\w+\??[:,])/.test(value) && /[\s*_]/.test(source.text.charAt(start - 1)),
    );
  return [...new Map([...labelled, ...fields].map((field) => [field.start, field])).values()]
    .filter((field) =>
      field.isCollection
        ? isBlankCollection(field)
        : isTemplateText(field.value, requiredKeys.has(normalKey(field.key))),
    )
    .map((field) => ({
      at: field,
      message: `${quote(field.key)} is still template text: ${quote(field.value)}.`,
      fix: FILL_IT_IN,
      subject: field.key,
    }));
}

function nestedValueProblems({ document }: RuleContext): Problem[] {
  return (document.data?.strings ?? [])
    .filter(({ path, value }) => path.length > 1 && !value.startsWith("{{") && isTemplateText(value))
    .map((string) => ({
      at: string,
      message: `${quote(string.path.join("."))} is still template text: ${quote(string.value)}.`,
      fix: FILL_IT_IN,
      subject: string.path.filter((key) => typeof key === "string").join("."),
      // Deep in the data, brackets may be part of a payload.
      atMost: string.path.length > 3 ? "warning" : "error",
    }));
}

function sectionProblems(context: RuleContext): Problem[] {
  const { document } = context;
  const names = required(context, "sections");
  const sections = [
    ...names.flatMap((name) => findSection(context, name) ?? []),
    ...(names.length > 0 ? mainSections(context, names).slice(0, 1) : []),
  ];
  const problems = sections.flatMap((section): Problem[] => {
    const blocks = contentOf(document, section);
    if (!holdsOnlyTemplateText(document, blocks)) return [];
    const { title } = section.heading;
    return [
      {
        at: blocks[0],
        message: `The section ${quote(title)} is still template text.`,
        fix: FILL_IT_IN,
        subject: title,
      },
    ];
  });
  const title = document.markdown?.sections[0]?.heading;
  if (title && isTemplateText(title.title))
    problems.push({
      at: title,
      message: "The title is still template text.",
      fix: FILL_IT_IN,
      subject: "title",
    });
  return problems;
}

export const placeholder = defineRule({
  id: "placeholder",
  category: "structure",
  summary: "No field or required section is left as template text.",
  severity: "error",
  options: noOptions,
  *check(context) {
    const problems = [
      ...fieldProblems(context),
      ...nestedValueProblems(context),
      ...sectionProblems(context),
    ];
    const lineOf = ({ at }: Problem) => context.document.source.position(at?.start ?? 0).line;
    const reported = new Set(problems.map(lineOf));
    return [...problems, ...(yield* blanksLeft(context)).filter((blank) => !reported.has(lineOf(blank)))];
  },
});
