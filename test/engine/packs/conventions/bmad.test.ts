import { stringify } from "yaml";
import { holding, testRule } from "../../../support/check.js";
import { error, warning } from "./support.js";

const defaults = { kind: "bmad-gate", path: "docs/qa/gates/2.1-coupons.yml" };
const gate = (decision, more) => stringify({ gate: decision, ...more });
const issue = (severity, more) => ({ top_issues: [{ severity, finding: "Refunds fail", ...more }] });
const security = (status) => ({ nfr_validation: { _assessed: ["security"], security: { status } } });

const signed = { epic: 2, status_reason: "Tested.", reviewed_by: "qa", review_date: "2026-03-02" };

testRule("bmad-fields", defaults, [
  { name: "the other spellings", text: gate("PASS", signed), expected: [] },
  {
    name: "no reason",
    text: gate("PASS", { ...signed, status_reason: undefined }),
    expected: [warning({ subject: "status_reason" })],
  },
]);

testRule("bmad-decision", defaults, [
  { name: "another word", text: gate("BLOCKED"), expected: [{ severity: "warning", line: 1, column: 7 }] },
  { name: "another case", text: gate("Concerns"), expected: [] },
]);

testRule("bmad-open-issue", defaults, [
  { name: "high", text: gate("PASS", issue("HIGH")), expected: [error({ line: 3, column: 15 })] },
  {
    name: "said to be unresolved",
    text: gate("PASS", issue("critical", { status: "UNRESOLVED" })),
    expected: [error()],
  },
  {
    name: "fixed",
    text: gate("PASS", issue("high", { status: "FIXED - in the second round" })),
    expected: [],
  },
  {
    name: "with a resolution",
    text: gate("PASS", issue("high", { resolution: "A lock was added" })),
    expected: [],
  },
  {
    name: "marked in its text",
    text: gate("PASS", issue("high", { finding: "RESOLVED: refunds" })),
    expected: [],
  },
  {
    name: "a finding about a fixed value",
    text: gate("PASS", issue("high", { finding: "Fixed salt in hashes" })),
    expected: [error()],
  },
  { name: "honest bad news", text: gate("FAIL", issue("high")), expected: [] },
  { name: "waived", text: gate("WAIVED", issue("high")), expected: [] },
  { name: "plain text", text: gate("PASS", { top_issues: ["Naming", null] }), expected: [] },
  { name: "no list", text: gate("PASS", { top_issues: "none" }), expected: [] },
]);

testRule("bmad-failed-quality", defaults, [
  {
    name: "failed",
    text: gate("PASS", security("FAIL")),
    expected: [error({ line: 6, message: holding("security") })],
  },
  { name: "concerns", text: gate("PASS", security("CONCERNS")), expected: [] },
  { name: "honest bad news", text: gate("FAIL", security("FAIL")), expected: [] },
]);

testRule("bmad-lenient", defaults, [
  { name: "a pass with a medium issue", text: gate("PASS", issue("medium")), expected: [warning()] },
  { name: "a pass with concerns", text: gate("PASS", security("CONCERNS")), expected: [warning()] },
  {
    name: "a pass with a critical risk",
    text: gate("PASS", { risk_summary: { totals: { critical: 1 } } }),
    expected: [warning()],
  },
  { name: "concerns with a high issue", text: gate("CONCERNS", issue("high")), expected: [warning()] },
  { name: "a pass with a low issue", text: gate("PASS", issue("low")), expected: [] },
  { name: "stricter than the criteria", text: gate("FAIL", issue("low")), expected: [] },
]);

const waiver = { active: true, reason: "Behind a flag", approved_by: "product owner" };

testRule("bmad-waiver", defaults, [
  { name: "whole", text: gate("WAIVED", { waiver }), expected: [] },
  {
    name: "approved by nobody",
    text: gate("WAIVED", { waiver: { ...waiver, approved_by: "" } }),
    expected: [error({ message: holding("waiver.approved_by") })],
  },
  { name: "inactive", text: gate("WAIVED", { waiver: { ...waiver, active: false } }), expected: [error()] },
  { name: "not needed", text: gate("PASS", { waiver: { active: false } }), expected: [] },
]);

testRule("bmad-quality-score", defaults, [
  { name: "below zero", text: gate("FAIL", { quality_score: -20 }), expected: [error()] },
  { name: "the top", text: gate("PASS", { quality_score: 100 }), expected: [] },
]);
