import { testRule } from "../../../support/check.js";

testRule("syntax", {}, [
  { name: "broken YAML", path: "a.yml", text: "a: 1\na: 2", expected: [{ line: 2, severity: "error" }] },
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
