import { holding, testRule } from "../../../support/check.js";
import { error, frontMatter, warning } from "./support.js";

const verification = { kind: "gsd-verification" };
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

testRule("gsd-gaps-listed", verification, [
  {
    name: "none listed",
    text: frontMatter({ status: "gaps_found", gaps: [] }),
    expected: [{ severity: "notice", line: 2 }],
  },
  { name: "one listed", text: frontMatter({ status: "gaps_found", gaps: [gap()] }), expected: [] },
  { name: "a pass needs none", text: frontMatter({ status: "passed" }), expected: [] },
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
