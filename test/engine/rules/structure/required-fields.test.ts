import { holding, testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { agent, asReport } from "../support.js";

testRule("required-fields", asReport, [
  ...[
    ["colon inside the bold", "**Generated:** 2026-03-02T10:00Z\n**Agent:** a\n**Feature:** b"],
    ["a list", "- **Generated**: 2026-03-02T10:00Z\n- Agent: a\n- **Feature / Task**: b"],
    [
      "a table of pairs",
      "| Field | Value |\n|--|--|\n| Generated | 2026-03-02T10:00Z |\n| **Agent** | a |\n| Task | b |",
    ],
    ["a table with keys on top", "| Generated | Agent | Task |\n|--|--|--|\n| 2026-03-02T10:00Z | a | b |"],
    ["one line", "**Generated**: 2026-03-02T10:00Z | **Agent**: a | **Task**: b"],
    ["a quote", "> **GENERATED**: 2026-03-02T10:00Z\n> **agent**: a\n> **Task**: b"],
    ["a metadata section", "## Metadata\n**Generated**: 2026-03-02T10:00Z\n**Agent**: a\n**Task**: b"],
  ].map(([name, header]) => ({ name, text: report({ header }), expected: [] })),
  {
    name: "front matter",
    text: `---\ngenerated: 2026-03-02T10:00:00Z\nagent: a\ntask: 7\n---\n${report({ header: null })}`,
    expected: [],
  },
  {
    name: "all missing",
    text: report({ header: null }),
    expected: [{ subject: "Generated" }, { subject: "Agent" }, { subject: "Feature/Task" }],
  },
  { name: "empty", text: agent(""), expected: [{ line: 4, message: holding("is empty") }] },
  {
    name: "misspelt",
    text: report().replace("Agent", "Agnet"),
    expected: [{ line: 4, fix: "Rename `Agnet` to `Agent`." }],
  },
  {
    name: "a comment for a value",
    text: agent("<!-- name -->"),
    expected: [{ message: holding("is empty") }],
  },
  {
    name: "in a comment that opens on another field's line",
    text: report().replace("\n**Agent**: reviewer", " <!--\n**Agent**: reviewer -->"),
    expected: [{ subject: "Agent" }],
  },
  {
    name: "another short word",
    text: report().replace("**Task", "**Tags"),
    expected: [{ fix: holding("Add the line") }],
  },
  {
    name: "only in a comment",
    text: report().replace("**Agent**: reviewer", "<!-- **Agent**: reviewer -->"),
    expected: [{ subject: "Agent" }],
  },
  {
    name: "only in a later section",
    text: report({ Findings: "**Agent**: a" }).replace("**Agent**: reviewer\n", ""),
    expected: [{ subject: "Agent", fix: holding("on line 12") }],
  },
  {
    name: "a handover's keys in other spellings",
    kind: "handover",
    text: "**From Agent**: a\n**to-agent**: b\n**Timestamp**: x",
    expected: [],
  },
]);
