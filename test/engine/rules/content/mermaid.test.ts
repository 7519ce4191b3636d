import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const diagram = (text, language = "mermaid") => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const BROKEN = "flowchart LR\n  list --> map\n  map --> pin[Pin (red)]";

testRule("mermaid", withRule("mermaid", "error"), [
  { name: "a valid diagram", text: diagram("flowchart LR\n  list --> map"), expected: [] },
  {
    name: "the line that breaks",
    text: diagram(BROKEN),
    expected: [{ severity: "error", line: 4, subject: "map --> pin[Pin (red)]" }],
  },
  {
    name: "the same in CRLF",
    text: diagram(BROKEN, "Mermaid").replaceAll("\n", "\r\n"),
    expected: [{ line: 4 }],
  },
  {
    name: "an unknown type",
    text: diagram("flowhcart LR"),
    expected: [{ line: 2, message: holding("diagram type") }],
  },
  { name: "another language", text: diagram(BROKEN, "text"), expected: [] },
  {
    name: "one too large ends the checking",
    text: diagram(`flowchart LR\n${"a --> b\n".repeat(3000)}`) + diagram(BROKEN),
    expected: [{ severity: "warning", line: 1, subject: "size" }],
  },
]);
