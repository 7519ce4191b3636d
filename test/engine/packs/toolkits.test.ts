import { expect, test } from "vitest";
import { parseDocument } from "../../../src/analysis/document/parse.js";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { drive } from "../../../src/core/work.js";
import { CONFIG_PATH } from "../../../src/engine/config/config-schema.js";
import { checkChanges } from "../../../src/engine/gate/changes.js";
import { Policy } from "../../../src/engine/policy/policy.js";
import { check, holding, untimed } from "../../support/check.js";

/** "KIND ROLE", or undefined for a file that is not read. */
async function routed(path, { text = "# Notes\n", config = "" } = {}) {
  const policy = await Policy.load(memorySnapshot({ [CONFIG_PATH]: config }), untimed);
  const document = await drive(parseDocument(path, text));
  const route = policy.router.covers(path) ? policy.router.route(path, document) : undefined;
  return route && `${route.kind} ${policy.kindFor(document, route.kind).role}`;
}

const EXEC_PLAN = "# Coupons\n\n## Surprises & Discoveries\n\nNone.\n";

test.each([
  [".planning/phases/01-pay/01-02-PLAN.md", "gsd-plan plan"],
  [".planning/phases/01-pay/01-02-SUMMARY.md", "gsd-summary record"],
  [".planning/phases/01-pay/01-VERIFICATION.md", "freeform record"],
  [".planning/research/SUMMARY.md", "gsd-research plan"],
  ["apps/web/.planning/STATE.md", "gsd-state living"],
  [".planning/codebase/STACK.md", "gsd-state living"],
  [".planning/milestones/v1-phases/01/.continue-here.md", "gsd-plan plan"],
  [".planning/anything.markdown", "gsd-plan plan"],
  ["specs/001-pay/tasks.md", "spec-kit-plan plan"],
  ["specs/001-pay/contracts/README.md", "toolkit plan"],
  [".specify/memory/constitution.md", "spec-kit-memory living"],
  [".kiro/specs/pay/design.mdx", "kiro-spec plan"],
  [".kiro/steering/structure.md", "kiro-steering living"],
  ["openspec/changes/add-pay/proposal.md", "openspec-proposal plan"],
  ["openspec/specs/commands/spec.md", "openspec-plan plan"],
  ["openspec/project.md", "openspec-project living"],
  ["docs/superpowers/plans/2026-03-02-pay.md", "superpowers-plan plan"],
  ["docs/plans/2026-03-02-pay.md", "superpowers-plan plan"],
  ["docs/stories/1.2.pay.md", "bmad-story record"],
  ["_bmad-output/implementation-artifacts/1-2-pay.md", "bmad-story record"],
  ["_bmad-output/implementation-artifacts/tech-spec-pay.md", "bmad-plan plan"],
  ["_bmad-output/bug-report.md", "bmad-plan plan"],
  ["thoughts/shared/plans/pay.md", "thoughts-plan plan"],
  ["thoughts/shared/research/pay.md", "freeform plan"],
  ["thoughts/shared/prs/12.md", "thoughts-note record"],
  ["memory-bank/activeContext.md", "memory-bank living"],
  ["memory-bank/2026-03-02-pay.md", "memory-bank-note record"],
  [".agent/plans/pay.md", "toolkit plan"],
  ["docs/exec-plans/active/pay.md", "toolkit plan"],
  [".cursor/plans/pay.plan.md", "toolkit plan"],
  [".gemini/design.md", "toolkit plan"],
  ["specs/pay/tasks.md", "toolkit plan"],
  ["openspec/specs/templates/spec.md", "toolkit plan"],
  ["docs/prd/epic-1.md", "bmad-plan plan"],
  ["HANDOFF.markdown", "freeform living"],
  ["notes/2026-03-02/HANDOFF.md", "freeform record"],
  ["reports/pay.mdx", "freeform record"],
])("%s is %s", async (path, expected) => {
  expect(await routed(path)).toBe(expected);
});

test.each([
  ".specify/templates/spec-template.md",
  ".kiro/settings/rules/ears-format.md",
  ".claude/commands/openspec/apply.md",
  ".claude/get-shit-done/templates/summary.md",
  ".planning/templates/plan.md",
  ".planning/CLAUDE.md",
  "openspec/AGENTS.md",
  "openspec/schemas/spec-driven/proposal.md",
  "_bmad/bmm/docs/stories/example.md",
  ".agent/PLANS.md",
  ".agents/skills/review/notes.md",
  ".agent/workflows/deploy.md",
  "test/fixtures/.planning/STATE.md",
  "site/content/thoughts/on-walking.mdx",
  "specs/http/caching.md",
  "plans/pricing.md",
  "AGENTS.md",
])("%s is not read", async (path) => {
  expect(await routed(path)).toBeUndefined();
});

test("an ExecPlan is known by its sections", async () => {
  expect(await routed("plans/pay.md", { text: EXEC_PLAN })).toBe("exec-plan plan");
});

test.each([
  [
    "a kind without one takes the path's",
    "documents: [{ files: .planning/**, kind: freeform }]",
    "freeform living",
  ],
  [
    "even with the default paths off",
    "default-paths: false\ndocuments: [{ files: '**', kind: freeform }]",
    "freeform living",
  ],
  [
    "a kind's own comes first",
    "documents: [{ files: '**', kind: a }]\nkinds: { a: { role: plan } }",
    "a plan",
  ],
  [
    "it is inherited",
    "documents: [{ files: '**', kind: a }]\nkinds: { a: { extends: gsd-summary } }",
    "a record",
  ],
  [
    "a route's comes before both",
    "documents: [{ files: '**', kind: gsd-summary, role: plan }]",
    "gsd-summary plan",
  ],
])("the role: %s", async (_, config, expected) => {
  expect(await routed(".planning/STATE.md", { config })).toBe(expected);
});

test.each([
  [
    "openspec/changes/pay/proposal.md",
    "# Pay\n",
    "There is no `Why` section. There is no `What Changes` section.",
  ],
  ["specs/001-pay/spec.md", "# Pay\n\n**Feature Branch**: 001-pay\n", "`Requirements`"],
  ["plans/pay.md", EXEC_PLAN, "`Decision Log`"],
  ["thoughts/shared/handoffs/pay.md", "---\nresearcher: qa\n---\n# Pay\n", "`git_commit`"],
  ["docs/qa/gates/pay.yml", "gate: BLOCKED\n", "`BLOCKED`"],
])("%s departs from its template in one warning", async (path, text, named) => {
  expect((await check(text, { path })).findings).toMatchObject([
    { severity: "warning", message: holding(named) },
  ]);
});

test("so does a team's own kind on a toolkit's path, and nowhere else", async () => {
  const config = `
documents: [{ files: "**/*.md", kind: ours }]
kinds: { ours: { rules: { required-sections: { severity: warning, sections: [A, B, C] } } } }`;
  expect((await check("# Pay\n", { path: ".planning/a.md", config })).findings).toHaveLength(1);
  expect((await check("# Pay\n", { path: "notes/a.md", config })).findings).toHaveLength(3);
});

test("a toolkit's file that moves to a stricter path takes that path's kind", async () => {
  const mergeBase = memorySnapshot({ "thoughts/a.md": "# A\n" });
  const changes = [{ path: "reports/a.md", previousPath: "thoughts/a.md", status: "renamed" }];
  const head = memorySnapshot({ "reports/a.md": "# A\n" });
  const { verdict } = await checkChanges({
    head,
    mergeBase,
    policySource: mergeBase,
    changes,
    timer: untimed,
  });
  expect(verdict.files).toMatchObject([{ kind: "report" }]);
});

const LONG = "The coupons expire at midnight.\n\n".repeat(2000);

test.each([
  ["a line", `${LONG}Done.\n`, "notice"],
  ["as much again", LONG + LONG, "warning"],
])("a living document that was too long grows by %s", async (_, text, severity) => {
  expect((await check(text, { path: "HANDOFF.md", base: LONG })).findings).toMatchObject([{ severity }]);
});

const ownBudget =
  "documents: [{ files: HANDOFF.md, kind: a }]\nkinds: { a: { rules: { token-budget: { max: 99999 } } } }";

test.each([
  ["HANDOFF.md", "", ["warning"]],
  ["memory-bank/progress.md", "", ["warning"]],
  ["HANDOFF.md", "documents: [{ files: HANDOFF.md, kind: freeform }]", ["warning"]],
  ["HANDOFF.md", "roles: { living: { rules: { token-budget: { max: 99999 } } } }", []],
  ["HANDOFF.md", "rules: { token-budget: off }", []],
  ["HANDOFF.md", ownBudget, []],
  [".planning/phases/01/01-PLAN.md", "", []],
])("a long %s under %j draws %j", async (path, config, expected) => {
  const { findings } = await check(LONG, { path, config });
  expect(findings.map(({ rule, severity }) => rule === "token-budget" && severity)).toEqual(expected);
});
