import { blanked } from "../../../analysis/document/prose.js";
import { quote } from "../../../core/words.js";
import { defineRule, noOptions } from "../../contract/rule.js";

export const title = defineRule({
  id: "title",
  category: "structure",
  summary: "The first heading is a level-1 title.",
  severity: "error",
  options: noOptions,
  check({ document }) {
    const heading = document.markdown?.sections[0]?.heading;
    if (heading?.depth === 1 && heading.title !== "") return [];
    const isHtmlTitle = document.markdown?.blocks.some(
      (block) =>
        block.type === "html" &&
        block.start < (heading?.start ?? Number.POSITIVE_INFINITY) &&
        /<h1\b[^<>]*>(?!\s*<\/h1)/i.test(blanked(document, block, document.markdown?.comments ?? [])),
    );
    if (isHtmlTitle) return [];
    const found = heading
      ? `The first heading is ${quote(document.source.slice(heading))}, not a title.`
      : "There is no title.";
    return [
      {
        message: found,
        fix: "Start the text with a level-1 heading that says what it is about: `# Title`.",
        subject: "title",
      },
    ];
  },
});
