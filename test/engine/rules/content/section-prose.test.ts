import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

testRule("section-prose", withRule("section-prose", { max: 2 }), [
  { name: "each section at the limit", text: "## A\nOne.\nTwo.\n### B\nOne.\nTwo.", expected: [] },
  {
    name: "paragraphs add up",
    text: "# Plan\n## A\nOne.\nTwo.\n\nThree.",
    expected: [{ line: 2, subject: "A", measure: 1 }],
  },
  {
    name: "before any heading",
    text: "One.\nTwo.\nThree.",
    expected: [{ message: holding("The opening has 3 lines") }],
  },
  {
    name: "lists, tables, code and comments",
    text: "One.\nTwo. <!-- a\nb -->\n\n- a\n- b\n\n| A |\n|-|\n| 1 |\n\n```\na\n```",
    expected: [],
  },
]);
