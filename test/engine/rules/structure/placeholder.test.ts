import { testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { agent, asReport } from "../support.js";

testRule("placeholder", asReport, [
  ...["[agent-name]", "{agent}", "<agent name>", "{{ agent }}", "TBD", "`[agent-name]`"].map((value) => ({
    name: value,
    text: agent(value),
    expected: [{ line: 4 }],
  })),
  ...[
    "[reviewer](https://example.com)",
    "[QA-7]",
    "reviewer [senior]",
    "<bot@example.com>",
    "todo-finder",
  ].map((value) => ({ name: value, text: agent(value), expected: [] })),
  { name: "a section", text: report({ Summary: "[Two or three sentences]" }), expected: [{ line: 9 }] },
  {
    name: "an item after its priority",
    text: report({ Recommendations: "1. [P1] {action}" }),
    expected: [{ line: 17 }],
  },
  {
    name: "a labelled line in a section",
    text: report({ Evidence: "**Claim**: {claim}\n**Evidence**: `src/cache.ts:1`" }),
    expected: [{ line: 22 }],
  },
  {
    name: "the template's blank in a section that is not required",
    kind: "thoughts-handoff",
    text: "# Handoff\n\n## Tasks\n\nDone.\n\n## Learnings\n\n{what the next agent cannot work out alone}\n",
    expected: [{ line: 9, severity: "error" }],
  },
  { name: "the title", text: report({ title: "# [Report title]" }), expected: [{ line: 1 }] },
  { name: "several blanks", text: report({ Summary: "{what}. {result}." }), expected: [{ line: 9 }] },
  { name: "data after a label", text: report({ Findings: "**Payload**: {id, size}" }), expected: [] },
  { name: "none, in brackets", text: report({ Findings: "[No findings]" }), expected: [] },
  { name: "the truncation marker", text: report({ Findings: "[TRUNCATED]" }), expected: [] },
  { name: "code in braces", text: report({ Findings: "```\n{name}\n```" }), expected: [] },
  {
    name: "unquoted in front matter",
    text: "---\nagent: [agent-name]\ngenerated: {timestamp}\ntags: [research]\n---\n",
    expected: [{ line: 2 }, { line: 3 }],
  },
  { name: "not in freeform", kind: "freeform", text: agent("{agent}"), expected: [] },
]);
