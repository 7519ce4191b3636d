import { expect, test } from "vitest";
import { check } from "../../../support/check.js";
import { frontMatter } from "./support.js";

const verification = frontMatter({ phase: "02-pay", verified: "2026-03-02T10:00:00Z", status: "passed" });
const note = frontMatter({ date: "2026-03-02", researcher: "claude" });

test.each([
  [".planning/phases/02-pay/02-VERIFICATION.md", verification, "gsd-verification"],
  ["web/.planning/milestones/v1/02-VERIFICATION.md", verification, "gsd-verification"],
  [".planning/phases/02-pay/02-VERIFICATION.md", "# Pay\n\n## Observable Truths\n", "gsd-verification"],
  [".planning/phases/02-pay/VERIFICATION.md", "# How we tested\n", "freeform"],
  [".planning/phases/02-pay/02-REVIEW.md", frontMatter({ files_reviewed: 2, findings: {} }), "gsd-review"],
  [".planning/phases/02-pay/02-UI-REVIEW.md", "# Screens\n", "freeform"],
  [".planning/HANDOFF.json", '{ "next_action": "Test" }', "gsd-handoff"],
  [".planning/HANDOFF.json", '{ "notes": "Test" }', "freeform"],
  ["docs/qa/gates/2.1-pay.yml", "gate: PASS\n", "bmad-gate"],
  ["docs/internal/qa/gates/2.1-pay.yaml", "status_reason: Fine\n", "bmad-gate"],
  ["docs/qa/gates/thresholds.yml", "coverage: 80\n", "freeform"],
  ["thoughts/shared/handoffs/ENG-2/pay.md", note, "thoughts-handoff"],
  ["thoughts/shared/handoffs/pay.md", "# Pay\n", "freeform"],
  [".claude/thoughts/shared/research/pay.md", note, "thoughts-research"],
])("%s is routed by its content (%#)", async (path, text, kind) => {
  expect((await check(text, { path })).kind).toBe(kind);
});
