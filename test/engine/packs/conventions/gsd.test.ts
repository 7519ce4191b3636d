import { holding, testRule } from "../../../support/check.js";
import { error, frontMatter, warning } from "./support.js";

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

const gap = (more) => ({ truth: "Refunds work", ...more });
const passWith = (gaps) => frontMatter({ status: "passed", gaps });

testRule("gsd-open-gap", verification, [
  {
    name: "failed",
    text: passWith([gap({ status: "failed" })]),
    expected: [error({ message: holding("Refunds work") })],
  },
  {
    name: "partial, or with no status",
    text: passWith([gap({ status: "partial" }), gap()]),
    expected: [error(), error()],
  },
  { name: "as plain text", text: passWith(["Refunds are untested"]), expected: [error()] },
  {
    name: "remaining after a second look",
    text: frontMatter({ status: "PASSED", re_verification: { gaps_remaining: ["Refunds work"] } }),
    expected: [error()],
  },
  {
    name: "closed",
    text: passWith([gap({ status: "Resolved" }), gap({ status: "deferred to 4" })]),
    expected: [],
  },
  {
    name: "with a resolution",
    text: passWith([gap({ status: "failed", resolution: "Plan 3" })]),
    expected: [],
  },
  { name: "an empty list", text: passWith([]), expected: [] },
  { name: "no list", text: passWith("none"), expected: [] },
  { name: "null", text: passWith(null), expected: [] },
  {
    name: "a re-verification flag",
    text: frontMatter({ status: "passed", re_verification: false }),
    expected: [],
  },
  { name: "admitted", text: frontMatter({ status: "gaps_found", gaps: [gap()] }), expected: [] },
  { name: "no front matter", text: "# Phase 2\n\n**Status:** passed\n", expected: [] },
]);

testRule("gsd-status", verification, [
  { name: "another word", text: frontMatter({ status: "verified" }), expected: [warning({ line: 2 })] },
  { name: "another case", text: frontMatter({ status: "Human_Needed" }), expected: [] },
]);

testRule("gsd-one-status", verification, [
  {
    name: "gaps under the title",
    text: frontMatter({ status: "passed" }, "**Status**: ⚠ Gaps found\n"),
    expected: [warning()],
  },
  {
    name: "approved since",
    text: frontMatter({ status: "passed" }, "**Status:** human_needed\n"),
    expected: [],
  },
  {
    name: "a later status is another thing's",
    text: frontMatter({ status: "passed" }, "**Status:** passed\n\n## Before\n\n**Status:** gaps_found\n"),
    expected: [],
  },
]);

const review = { kind: "gsd-review" };
const counted = (findings, status = "issues_found", body = "") => frontMatter({ status, findings }, body);

testRule("gsd-review-total", review, [
  { name: "too low", text: counted({ critical: 1, warning: 2, total: 2 }), expected: [error({ line: 6 })] },
  { name: "too high", text: counted({ blocker: 1, info: 2, total: 4 }), expected: [error()] },
  {
    name: "a count of those fixed",
    text: counted({ critical: 1, total: 1, critical_resolved: 1 }),
    expected: [],
  },
  { name: "a level of the team's own", text: counted({ critical: 1, nit: 2, total: 3 }), expected: [] },
  { name: "a list", text: counted(["one"]), expected: [] },
]);

testRule("gsd-review-clean", review, [
  { name: "a blocker", text: counted({ blocker: 1 }, "clean"), expected: [error()] },
  { name: "only remarks", text: counted({ critical: 0, info: 2 }, "clean"), expected: [] },
]);

testRule("gsd-review-count", review, [
  {
    name: "one uncounted",
    text: counted({ warning: 1 }, "issues_found", "### WR-01: A\n\n### WR-02: B\n"),
    expected: [warning()],
  },
  { name: "fixed since", text: counted({ warning: 0 }, "clean", "### WR-01: A\n"), expected: [] },
]);

const handoff = { kind: "gsd-handoff", path: ".planning/HANDOFF.json" };
const json = (data) => JSON.stringify(data, null, 2);
const task = (more) => ({ id: 2, name: "Refunds", ...more });

testRule("gsd-next-action", handoff, [
  { name: "blank", text: json({ remaining_tasks: [task()], next_action: " " }), expected: [error()] },
  {
    name: "under another name",
    text: json({ remaining_tasks: [task()], next_steps: ["Test"] }),
    expected: [],
  },
  { name: "nothing left", text: json({ remaining_tasks: [], next_action: null }), expected: [] },
]);

testRule("gsd-task-number", handoff, [
  {
    name: "past the last",
    text: json({ task: 4, total_tasks: 3, remaining_tasks: [task()] }),
    expected: [error({ line: 2 })],
  },
  { name: "all done", text: json({ task: 4, total_tasks: 3, remaining_tasks: [] }), expected: [] },
  { name: "between plans", text: json({ task: null, total_tasks: null }), expected: [] },
  { name: "no total yet", text: json({ task: 2, total_tasks: 0 }), expected: [] },
]);

const both = (completed, remaining) => json({ completed_tasks: [completed], remaining_tasks: [remaining] });

testRule("gsd-task-twice", handoff, [
  {
    name: "done and remaining",
    text: both(task({ status: "done" }), task()),
    expected: [error({ line: 12 })],
  },
  { name: "begun", text: both(task({ status: "in_progress" }), task()), expected: [] },
  {
    name: "another plan's task 2",
    text: both(task({ status: "done" }), task({ name: "Taxes" })),
    expected: [],
  },
  { name: "plain text", text: both("Refunds", "Taxes"), expected: [] },
]);

testRule("gsd-work-remains", handoff, [
  {
    name: "complete with a task",
    text: json({ status: "complete", remaining_tasks: [task()] }),
    expected: [warning()],
  },
  { name: "complete", text: json({ status: "complete", remaining_tasks: [], blockers: [] }), expected: [] },
]);

testRule("schema", handoff, [
  { name: "tasks that are no list", text: json({ remaining_tasks: 3 }), expected: [error()] },
  { name: "null", text: json({ remaining_tasks: null }), expected: [] },
]);
