import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const forbidding = (pattern, fix) => withRule("forbidden-text", { pattern, fix });

testRule("forbidden-text", forbidding("\\blorem\\b"), [
  {
    name: "each match, in any letter case",
    text: "Say lorem.\n\n`LOREM`",
    expected: [
      { line: 1, column: 5, fix: "Remove it." },
      { line: 3, column: 2, message: holding("`LOREM`") },
    ],
  },
  { name: "part of a word", text: "Say dolorem.", expected: [] },
  {
    name: "a comment and a diagram",
    text: "<!-- lorem -->\n\n```mermaid\nflowchart LR\n  lorem\n```",
    expected: [],
  },
  {
    name: "the start of any line",
    ...forbidding("^todo", "Do it."),
    text: "A todo.\r\nTODO: more",
    expected: [{ line: 2, fix: "Do it." }],
  },
  { name: "an empty match", ...forbidding("z*"), text: "Text.", expected: [] },
]);
