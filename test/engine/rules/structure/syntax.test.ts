import { testRule } from "../../../support/check.js";

const CONFLICT = ["<<<<<<< HEAD", "a: 1", "=======", "a: 2", ">>>>>>> topic", ""].join("\n");

testRule("syntax", {}, [
  { name: "broken YAML", path: "a.yml", text: "a: 1\na: 2", expected: [{ line: 2, severity: "error" }] },
  ...["---", "---\n", "--- # end\n\n", "...\n---\n---\n"].map((end) => ({
    name: `YAML that ends in ${JSON.stringify(end)}`,
    path: "a.yml",
    text: `---\na: 1\n${end}`,
    expected: [],
  })),
  { name: "a second YAML document", path: "a.yml", text: "a: 1\n---\n---\nb: 2", expected: [{ line: 2 }] },
  {
    name: "each conflict in Markdown",
    text: `# Notes\n\n${CONFLICT}\n${CONFLICT}`,
    expected: [
      { line: 3, severity: "error" },
      { line: 9, severity: "error" },
    ],
  },
  {
    name: "a conflict in front matter",
    text: `---\nb: 1\n${CONFLICT}---\n`,
    expected: [{ severity: "error" }],
  },
  { name: "a marker left behind", text: "Done.\n>>>>>>> topic\n", expected: [{ line: 2 }] },
  { name: "a conflict shown as code", text: `~~~\n${CONFLICT}~~~\n`, expected: [] },
  { name: "an underlined heading", text: "Summary\n=======\n", expected: [] },
  { name: "empty JSON", path: "a.JSON", text: "\n", expected: [{ severity: "error" }] },
  {
    name: "broken front matter in freeform",
    text: "---\na: b: c\n---\nText",
    expected: [{ line: 2, severity: "warning" }],
  },
  {
    name: "broken front matter in a report",
    kind: "report",
    text: "---\na: b: c\n---\nText",
    expected: [{ severity: "error" }],
  },
  {
    name: "rules that only look like front matter",
    text: "---\n\nSome text, [then more\n\n---\n",
    expected: [],
  },
]);
