import { testRule } from "../../../support/check.js";

const BLANK = "{what the next agent cannot work out alone}";

testRule("template-blank", { kind: "freeform" }, [
  {
    name: "a section's whole text",
    text: `## Learnings\n\n${BLANK}\n`,
    expected: [{ line: 3, severity: "error" }],
  },
  { name: "beside real text", text: `The cache leaks. ${BLANK}`, expected: [{ column: 18 }] },
  { name: "wrapped", text: BLANK.replace("agent ", "agent\n"), expected: [{ line: 1 }] },
  { name: "in a cell", text: "| Truth |\n|-|\n| {what must hold} |", expected: [{ line: 3 }] },
  {
    name: "from the config's own template",
    kind: "story",
    config: "kinds: { story: { extends: freeform, template: story.md } }",
    files: { "story.md": "{who wants it}" },
    text: "As {who wants it}, I sail.",
    expected: [{ column: 4 }],
  },
  { name: "two words as a field's value", text: "**Agent**: {agent name}\r\n", expected: [{ column: 12 }] },
  { name: "two words in a format", text: '| "Claimed \\| {agent name}" | Prompts |', expected: [] },
  { name: "two words in a sentence", text: "The log shows {agent name} first.", expected: [] },
  { name: "quoted as code", text: `Fill in \`${BLANK}\`.`, expected: [] },
  { name: "other words in braces", text: "It returns {id, name} for {title}.", expected: [] },
  { name: "where `placeholder` reports it", kind: "thoughts-handoff", text: BLANK, expected: [] },
]);
