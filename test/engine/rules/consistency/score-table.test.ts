import { holding, testRule } from "../../../support/check.js";
import { error, frontMatter, warning } from "../../packs/conventions/support.js";

const table = (...results) =>
  `| # | Truth | Status |\n|---|---|---|\n${results.map((result, index) => `| ${index + 1} | Truth ${index + 1} | ${result} |\n`).join("")}`;
const scored = (status, score, body, heading = "Observable Truths") =>
  frontMatter({ status, score }, `# Phase 2\n\n### ${heading}\n\n${body}`);
const overridden = (...results) =>
  frontMatter(
    { status: "passed", score: "2/2", overrides: [{ must_have: "Truth 2" }] },
    `## Observable Truths\n\n${table(...results)}`,
  );
const verification = { kind: "gsd-verification" };
const [OK, FAILED] = ["✓ VERIFIED", "✗ FAILED"];

testRule("score-table", verification, [
  {
    name: "a full score",
    text: scored("passed", "2/2 must-haves verified", table(OK, "**Verified**")),
    expected: [],
  },
  { name: "honest bad news", text: scored("gaps_found", "1/2", table(OK, FAILED)), expected: [] },
  {
    name: "a score that counts a failed row",
    text: scored("gaps_found", "2/2", table(OK, FAILED)),
    expected: [error({ line: 3, column: 8, fix: holding("`1/2`") })],
  },
  { name: "a score left low", text: scored("passed", "1 of 2", table(OK, OK)), expected: [error()] },
  ...["❌", "✗", "**✖️**", ":x:", "🔴", "❌ MISSING", "❌ No"].map((mark) => ({
    name: `a pass over a row marked ${mark}`,
    text: scored("passed", "1/2", table("✅", mark)),
    expected: [error({ line: 13, fix: holding("`gaps_found`") })],
  })),
  { name: "a row marked as doubtful", text: scored("passed", "2/2", table("✔️", "⚠️")), expected: [] },
  { name: "more than all", text: scored("passed", "3/2", "No table.\n"), expected: [error()] },
  {
    name: "an unclear row, counted",
    text: scored("human_needed", "2/2", table(OK, "? HUMAN")),
    expected: [],
  },
  {
    name: "an unclear row, not counted",
    text: scored("human_needed", "1/2", table(OK, "PARTIAL")),
    expected: [],
  },
  { name: "an override", text: scored("passed", "2/2", table(OK, "PASSED (override)")), expected: [] },
  {
    name: "a failure since fixed",
    text: scored("passed", "2/2", table(OK, "FAILED, now fixed")),
    expected: [],
  },
  {
    name: "a score that counts artifacts too",
    text: scored("passed", "9/9", table(OK, OK)),
    expected: [warning()],
  },
  {
    name: "a full score that groups the rows",
    text: scored("passed", "2/2", table(OK, OK, OK)),
    expected: [{ severity: "notice" }],
  },
  {
    name: "bad news that takes off more than the table",
    text: scored("gaps_found", "1/3", table(OK, OK, FAILED)),
    expected: [warning()],
  },
  { name: "a failure that a person accepted", text: overridden(OK, FAILED), expected: [] },
  {
    name: "two failures and one override",
    text: overridden(FAILED, FAILED),
    expected: [error(), error(), error()],
  },
  {
    name: "a pass over a failed row",
    text: scored("passed", "1/2", table(OK, "NOT VERIFIED")),
    expected: [error({ line: 13, column: 17, message: holding("`passed`") })],
  },
  {
    name: "the score under the table",
    text: scored("gaps_found", "1/2", `${table(OK, FAILED)}\n**Score:** 2/2 truths verified\n`),
    expected: [error({ line: 15 })],
  },
  {
    name: "a table for each plan",
    text: scored(
      "passed",
      "3/3",
      `#### A\n\n${table(OK)}\n**Score:** 1/1\n\n#### B\n\n${table(OK, OK)}\n**Score:** 2/2\n`,
    ),
    expected: [],
  },
  {
    name: "a heading with a suffix, in CRLF",
    text: scored("gaps_found", "2/2", table(OK, FAILED), "Observable truths (from the roadmap)").replaceAll(
      "\n",
      "\r\n",
    ),
    expected: [error()],
  },
  {
    name: "another table",
    text: scored("passed", "2/2", table(FAILED, FAILED), "Earlier Gaps"),
    expected: [],
  },
  {
    name: "a table in a fence",
    text: scored("passed", "2/2", `~~~\n${table(OK, FAILED)}~~~\n`),
    expected: [],
  },
  {
    name: "broken front matter is no way out",
    text: `---\nphase: a: b\n---\n\n# Phase 2\n\n**Status:** passed\n\n## Observable Truths\n\n${table(FAILED)}`,
    expected: [error()],
  },
]);
