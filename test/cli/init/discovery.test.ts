import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { adopt, note, report, several } from "./support.js";

const signed = note(["Notes"], "Agent: qa\nDate: 2026-03-02");

test.each([
  ["docs/handovers/%.md", note(["Notes"], ""), "team-handover"],
  ["specs/feature-%/handoffs/a.md", note(), "team-handoff"],
  ["docs/Code-Reviews/pr-%.md", note(), "team-review"],
  ["docs/audits/2026-03-0%-pay.md", note(["Notes"], ""), "team-audit"],
  ["docs/评审/%-review.md", note(["结论"], "**日期**：2026年3月2日"), "team-review"],
  ["agents/%/HANDOFF.md", note(), "team-handoff"],
  ["agents/reviews/%.md", note(), "team-review"],
  ["journal/%.md", signed, "team-journal"],
  ["日誌/%.md", signed, "team-document"],
  [".planning/phases/0%-audit-log/RESEARCH.md", note(["Notes"], ""), "gsd-research"],
  ["thoughts/shared/handoffs/%.md", note(), "freeform"],
  ["work/oneshot/2026-03-0%-pay.md", "Changed `src/pay.ts`.\n", "freeform"],
  ["docs/stage-%-summary.md", note(), "team-summary"],
  ["sprints/%.md", "- [x] One\n- [x] Two\n- [ ] Three\n", "freeform"],
  ["team-docs/plans/%.mdx", note(), "freeform"],
  ["docs/phase-%-plan.md", "- [x] One\n- [x] Two\n- [ ] Three\n", "freeform"],
  ["docs/TEST-REPORT-2026-03-0%.md", note(), "freeform"],
  ["state/handoffs/%.json", '{ "ticket": 1, "owner": "qa" }', "team-handoff"],
  ["quality/gates/%.yml", "gate: PASS\nstatus_reason: Each criterion has a test.\n", "bmad-gate"],
  ["reports/%.md", report(), "report"],
  ["docs/audits/%.md", report(), "report"],
  ["reports/%.md", note(), "team-report"],
  ["reports/%.md", "# How to export a chart\n", "freeform"],
])("%s is found (%#)", async (pattern, text, kind) => {
  const { kinds, verdict } = await adopt(several(pattern, text));
  expect(Object.values(kinds)).toEqual([kind, kind, kind, kind]);
  expect(verdict).toBe("accepted");
});

test.each([
  ["docs/guides/%.md", note()],
  ["meetings/2026-03-0%.md", "We agreed on the price.\n"],
  ["docs/adr/000%-validation.md", note()],
  ["docs/reviews/how-to-%.md", note(["Steps"], "")],
  ["docs/%-preview.md", note()],
  ["blog/2026-03-0%-review.md", note()],
  [".claude/commands/%/handoff.md", note()],
  ["skills/%/handoff.md", note(["Steps"], "")],
  ["build/reports/%.yml", "a: b: c"],
  ["test/fixtures/reports/%.md", note()],
  ["docs/handoffs/%/README.md", note()],
  ["coverage/reports/%.json", '{ "lines": 80 }'],
])("%s is left alone", async (pattern, text) => {
  expect((await adopt(several(pattern, text))).kinds).toEqual({});
});

test("a guide among reports of the same name is excepted", async () => {
  const { kinds } = await adopt({
    ...several("docs/pr-%-review.md", note(), 2),
    "docs/code-review.md": "# How\n",
  });
  expect(Object.keys(kinds)).toEqual(["docs/pr-1-review.md", "docs/pr-2-review.md"]);
});

test("an undated document stays in the series of its namesakes", async () => {
  const { kinds } = await adopt({
    ...several("docs/tickets/%/research.md", note()),
    "docs/tickets/5/research.md": note(undefined, ""),
  });
  expect(Object.values(kinds)).toEqual(Array(5).fill("team-research"));
});

test("a folder of several sorts keeps the built-in kinds that fit", async () => {
  const { kinds, verdict } = await adopt({
    ...several("reports/qa-%.md", report(), 2),
    ...several("reports/note-%.md", note()),
    "reports/clarification.md": "[CLARIFY: Which zone?]\n\nOptions: UTC or local\n",
  });
  expect(kinds).toMatchObject({
    "reports/qa-1.md": "report",
    "reports/note-1.md": "team-report",
    "reports/clarification.md": "clarification-request",
  });
  expect(verdict).toBe("accepted");
});

test("a wider glob leaves a default path's documents their kind", async () => {
  const { kinds } = await adopt({
    ".planning/phases/01/01-REVIEW.md": "---\nfiles_reviewed: 2\nfindings: { total: 0 }\n---\n",
    ".planning/phases/01/01-REVIEW_FIX.md": note(),
  });
  expect(Object.values(kinds)).toEqual(["gsd-review", "gsd-summary"]);
});

test("documents with nothing in common get no kind of their own", async () => {
  const { kinds } = await adopt(several("docs/handovers/%.md", (index) => note([`Topic ${index}`], "")));
  expect(Object.values(kinds)).toEqual(Array(4).fill("freeform"));
});

test("another program's file on a default path is not held to that kind", async () => {
  const { kinds, verdict } = await adopt({ "delegations/zone.json": '{ "zone": "example.com" }' });
  expect({ kinds, verdict }).toEqual({ kinds: { "delegations/zone.json": "freeform" }, verdict: "accepted" });
});

test("a faulty document does not cost a default path its kind", async () => {
  const { kinds, verdict } = await adopt({ "reports/qa.md": report().replace("## Evidence", "## Proof") });
  expect({ kinds, verdict }).toEqual({ kinds: { "reports/qa.md": "report" }, verdict: "rejected" });
});

test("a symlink that leads to no document is ignored", async () => {
  const { config, verdict } = await adopt(several("handoffs/%.md", note()), (root) =>
    symlinkSync("gone.md", join(root, "handoffs/latest.md")),
  );
  expect({ ignore: config.ignore, verdict }).toEqual({ ignore: ["handoffs/latest.md"], verdict: "accepted" });
});
