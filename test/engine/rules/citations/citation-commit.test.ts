import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { holding, testRule } from "../../../support/check.js";

const history = { commit: async (id) => (id === "a1b2c3d" ? memorySnapshot({}) : "missing") };

testRule("citation-commit", { kind: "freeform", history }, [
  { name: "a real commit", text: "Fixed in commit `a1b2c3d`.", expected: [] },
  {
    name: "an invented one",
    text: "Fixed in commit `9f8e7d6`.",
    expected: [{ severity: "warning", column: 18 }],
  },
  { name: "a list", text: "**Commits:** a1b2c3d, 9f8e7d6", expected: [{ message: holding("9f8e7d6") }] },
  {
    name: "several draw one warning",
    text: "Commits 9f8e7d6 and 5a5a5a5.",
    expected: [{ severity: "warning", message: holding("1 more") }, { severity: "notice" }],
  },
  {
    name: "an old one does not hide a new one",
    base: "Commit 9f8e7d6.",
    text: "Commit 9f8e7d6.\n\nCommit 5a5a5a5.",
    expected: [{ severity: "notice" }, { severity: "warning" }],
  },
  {
    name: "a toolkit's log of work",
    kind: "gsd-summary",
    text: "Commit 9f8e7d6.",
    expected: [{ severity: "notice" }],
  },
  {
    name: "a column",
    text: "| Task | Commit |\n|-|-|\n| 5a5a5a5 | 9f8e7d6 |",
    expected: [{ message: holding("9f8e7d6") }],
  },
  {
    name: "a data value",
    path: "a.json",
    text: '{ "commit": "9f8e7d6", "digest": "5a5a5a5" }',
    expected: [{ message: holding("9f8e7d6") }],
  },
  {
    name: "other hexadecimal words",
    text: "The digest 9f8e7d6, #9f8e7d6a, commit 20260301, commit defaced.",
    expected: [],
  },
  { name: "another project's", text: "Upstream commit 9f8e7d6 fixes it.", expected: [] },
  {
    name: "a shallow clone",
    history: { commit: async () => "unknown" },
    text: "Commits 9f8e7d6 and 5a5a5a5.",
    expected: [{ severity: "notice", message: holding("Not checked: 2 commit ids") }],
  },
]);
