import * as z from "zod";
import type { Section } from "../../../core/document.js";
import { nearMiss, quote, series } from "../../../core/words.js";
import { listOf } from "../../config/config-schema.js";
import { defineRule, type Problem, type RuleContext } from "../../contract/rule.js";
import { contentOf, findSection, headingKey, mainSections } from "../../contract/sections.js";
import { namesOption } from "./required-fields.js";

const empty = ({ heading }: Section, subject: string): Problem => ({
  at: heading,
  message: `The section ${quote(heading.title)} is empty.`,
  fix: "Write its content under the heading.",
  subject: `${subject} empty`,
});

function missing({ document }: RuleContext, names: readonly string[]): Problem {
  const [name = ""] = names;
  const message = `There is no ${series(
    names.map((choice) => quote(choice)),
    "or",
  )} section.`;
  const { sections = [], blocks = [] } = document.markdown ?? {};
  const isNear = (title: string) => nearMiss(headingKey(title), names.map(headingKey)) !== undefined;
  const heading = quote(`## ${name}`);
  const misspelt = sections.slice(1).find((section) => isNear(section.heading.title))?.heading;
  if (misspelt)
    return { at: misspelt, message, fix: `Rename ${quote(misspelt.title)} to ${heading}.`, subject: name };
  const lookalike = blocks.find(
    (block) =>
      block.type === "paragraph" &&
      /^(?:#|\*\*[^\n:]*\*\*$)/.test(document.source.slice(block)) &&
      isNear(document.source.slice(block).split("\n", 1)[0] ?? ""),
  );
  if (lookalike)
    return {
      at: lookalike,
      message: `${message} This line is not a heading.`,
      fix: `Write it as ${heading}.`,
      subject: name,
    };
  const last = blocks.at(-1);
  const isOpenFence =
    last?.type === "code" &&
    /^(?:```|~~~)/.test(document.source.slice(last)) &&
    !/\n[ >]*(?:```|~~~)[`~ ]*$/.test(document.source.slice(last).trimEnd().slice(-200));
  if (isOpenFence && last.content.toLowerCase().includes(name.toLowerCase())) {
    return {
      at: last,
      message: `${message} This code fence is never closed, so it hides the rest of the file.`,
      fix: "Close the fence.",
      subject: name,
    };
  }
  const akin = sections
    .slice(1)
    .find(({ heading: { title } }) => title.toLowerCase().includes(name.toLowerCase()))?.heading;
  if (akin)
    return {
      message,
      fix: `Add the heading ${heading} or, if ${quote(akin.title)} is that section, rename it.`,
      subject: name,
    };
  return { message, fix: `Add the heading ${heading}, with its content.`, subject: name };
}

function mainProblems(context: RuleContext, named: readonly string[]): Problem[] {
  const main = mainSections(context, named);
  if (main.some((section) => contentOf(context.document, section).length > 0)) return [];
  if (main[0]) return [empty(main[0], "main")];
  const message = `There is no main section, only ${series(
    named.map((name) => quote(name)),
    "and",
  )}.`;
  return [
    {
      message,
      fix: "Add a section of any name, such as `## Findings`, with what you did or found.",
      subject: "main",
    },
  ];
}

export const requiredSections = defineRule({
  id: "required-sections",
  category: "structure",
  summary: "Each required section is present and not empty.",
  severity: "error",
  options: z.strictObject({
    sections: namesOption.describe("Section names. A list among them is a choice of names."),
    main: z.boolean().default(false).describe("Also require one section of any other name."),
  }),
  check(context, { sections, main }) {
    const problems = sections.map(listOf).flatMap((names) => {
      const present = names.flatMap((name) => findSection(context, name) ?? []);
      if (present.some((section) => contentOf(context.document, section).length > 0)) return [];
      return present[0] ? empty(present[0], names[0] ?? "") : missing(context, names);
    });
    return main ? [...problems, ...mainProblems(context, sections.flat())] : problems;
  },
});
