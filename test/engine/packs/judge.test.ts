import { describe, expect, test } from "vitest";
import { check } from "../../support/check.js";
import { designFiles, inHandoff, judgeState, verdictFile } from "./fixtures.js";
import { FRONT_MATTER_SPELLINGS, labelsOf, testKind } from "./support.js";

const finding = (changes = {}) => ({
  dimension: "Token-Binding",
  severity: "blocking",
  screen: "map",
  detail: "The pin has a raw colour.",
  remediation: "Bind it.",
  ...changes,
});
const at2j = (changes, stage = "2J") => ({
  current_stage: stage,
  judge_verdicts: {
    stage_2j: { verdict: "needs_fix", cycle: 1, summary: "Not yet.", findings: [finding()], ...changes },
  },
});
const files = (changes) => ({ files: inHandoff(changes) });
const manifest = (text) => files({ "handoff-manifest.md": designFiles["handoff-manifest.md"] + text });
const blocked = { ...at2j({ verdict: "block" }, "3"), "screens.0.status": "blocked" };
const limits = [
  ["stage_2j", "2J", "needs_fix", "group residue", 3],
  ["stage_3j", "3J", "needs_deeper", "navigation_dead_end_detection", 1],
  ["stage_3_5j", "3.5J", "needs_fix", "layout coherence", 2],
  ["stage_5j", "5J", "needs_revision", "no figma duplication", 1],
];
const state = {
  data: judgeState,
  stem: "design-handoff/.handoff-state.local",
  spellings: FRONT_MATTER_SPELLINGS,
  files: inHandoff(designFiles),
};

// biome-ignore format: a table
testKind("judge-state", state, [
  ["valid", {}, []],
  ["only the verdicts", { current_stage: undefined, screens: undefined, missing_screens: undefined }, [], files({ "handoff-manifest.md": "# Manifest" })],
  ["no verdicts", { judge_verdicts: undefined }, ["schema"]],
  ["screens as maps", { screens: { map: { status: "ready" }, list: null }, missing_screens: { offline: { classification: "MUST_CREATE", created_node_id: "7:30" } } }, []],
  ["screens as names", { screens: ["map", "list"] }, []],
  ["a stage as a number", { current_stage: 3.5 }, []],
  ["an unknown stage", { current_stage: "4J" }, ["judge-stage"]],
  ["a stage that moves back", { current_stage: 2 }, [], { base: {} }],
  ["not yet judged", { current_stage: 5, "judge_verdicts.stage_5j": { verdict: null, cycle: 0 } }, []],
  ["not judged, in cycle 1", { current_stage: 5, "judge_verdicts.stage_5j": { verdict: null, cycle: 1 } }, ["schema"]],
  ["an unknown checkpoint", { "judge_verdicts.stage_4j": judgeState.judge_verdicts.stage_2j }, ["judge-checkpoint (w)"]],
  ["another checkpoint's verdict", { "judge_verdicts.stage_5j.verdict": "block" }, ["judge-verdict-value"]],
  ["a failing verdict", at2j({}), []],
  ["cycle 0", at2j({ cycle: 0 }), ["schema"]],
  ["a falling cycle", at2j({}), ["judge-cycle-fell"], { base: at2j({ cycle: 2 }) }],
  ["a verdict wiped", { current_stage: 2, judge_verdicts: {} }, ["judge-cycle-fell"], { base: at2j({}) }],
  ["a rising cycle", at2j({ cycle: 2 }), [], { base: at2j({}) }],
  ["no summary", at2j({ summary: undefined }), ["schema"]],
  ["two sentences", at2j({ summary: "Tokens, e.g. in v1.2, are raw. Bind them." }), []],
  ["three sentences", at2j({ summary: "Tokens are raw. Bind them. Ask again." }), ["judge-summary"]],
  ["another checkpoint's dimension", at2j({ findings: [finding({ dimension: "conciseness" })] }), ["judge-dimension"]],
  ["an unknown severity", at2j({ findings: [finding({ severity: "major" })] }), ["schema"]],
  ["no remediation", at2j({ findings: [finding({ remediation: undefined })] }), ["schema"]],
  ["an unknown screen", at2j({ findings: [finding({ screen: "cart" })] }), ["judge-screen"]],
  ["a missing screen, and all screens", at2j({ findings: [finding({ screen: "offline" }), finding({ screen: "cross-screen" })] }), []],
  ["a failure with no findings", at2j({ findings: [] }), ["judge-findings"]],
  ["a pass with a blocking finding", at2j({ verdict: "pass" }), ["judge-blocking-pass"]],
  ["a pass with a warning", at2j({ verdict: "pass", findings: [finding({ severity: "warning" })] }), []],
  ["past a failure", at2j({}, "3"), ["judge-gate"]],
  ["past an accepted failure", at2j({ accepted_by: "the designer" }, "3"), []],
  ["past a failure that nobody accepted", at2j({ accepted_by: "none" }, "3"), ["judge-gate"]],
  ["past a checkpoint never judged", { "judge_verdicts.stage_5j": undefined }, ["judge-gate"]],
  ["past a checkpoint with no artifacts", { "judge_verdicts.stage_5j": undefined }, ["judge-skipped (w)"], files({ "HANDOFF-SUPPLEMENT.md": undefined })],
  ["past 3.5J with a screen to create", { "judge_verdicts.stage_3_5j": undefined }, ["judge-gate"]],
  ["past 3.5J with none", { "judge_verdicts.stage_3_5j": undefined, "missing_screens.0.classification": "OPTIONAL" }, []],
  ["the rest go on after a block", blocked, []],
  ["a blocked screen not marked", { ...blocked, "screens.0.status": "ready" }, ["judge-blocked-screens"]],
  ["a block of no screen in particular", at2j({ verdict: "block", findings: [finding({ screen: "cross-screen" })] }, "3"), ["judge-gate"]],
  ["a screen that is a key with no value", { ...at2j({}), screens: { map: null } }, []],
  ["such a screen needs its screenshots", { screens: { map: null } }, ["judge-artifacts"], files({ "screenshots/map-after.png": undefined })],
  ["going on with all blocked", { ...blocked, "screens.1.status": "blocked" }, ["judge-gate"]],
  ["staying with all blocked", { ...blocked, "screens.1.status": "blocked", current_stage: "2J" }, []],
  ["going on where the config halts", blocked, ["judge-gate"], { config: "kinds: { judge-state: { constants: { on_final_fail: halt_workflow } } }" }],
  ...limits.flatMap(([name, stage, verdict, dimension, limit]) => {
    const failing = (cycle, more = {}) => ({ current_stage: stage, [`judge_verdicts.${name}`]: { verdict, cycle, summary: "Not yet.", findings: [finding({ dimension })], ...more } });
    return [
      [`${stage} at its limit`, failing(limit), ["judge-cycle-limit (w)"]],
      [`${stage} past its limit`, failing(Number(limit) + 1), ["judge-cycle-overrun"]],
      [`${stage} past its limit, accepted`, failing(Number(limit) + 1, { accepted_by: "the designer" }), []],
    ];
  }),
  ["a pass in cycle 9", { "judge_verdicts.stage_5j.cycle": 9 }, [], files({ "judge-verdicts/stage_5j-verdict.md": verdictFile("5J", "PASS", 9) })],
  ...Object.keys(designFiles).map((path) => [`a pass without ${path}`, {}, ["judge-artifacts"], files({ [path]: undefined })]),
  ["no screenshot of a blocked screen", { "screens.0.status": "blocked" }, [], files({ "screenshots/map-after.png": undefined })],
  ["no screenshot before the pass", at2j({}), ["judge-artifacts-due (w)"], files({ "screenshots/map-after.png": undefined })],
  ["the verdict file's short name", {}, [], files({ "judge-verdicts/stage_3_5j-verdict.md": undefined, "judge-verdicts/3.5J-verdict.md": verdictFile("3.5J") })],
  ["a verdict file that fails", {}, ["judge-verdict-file"], files({ "judge-verdicts/stage_2j-verdict.md": verdictFile("2J", "block") })],
  ["a verdict file of another cycle", {}, ["judge-verdict-file"], files({ "judge-verdicts/stage_2j-verdict.md": verdictFile("2J", "pass", 12) })],
  ["a verdict file of another checkpoint", {}, ["judge-verdict-file"], files({ "judge-verdicts/stage_2j-verdict.md": verdictFile("3J") })],
  ["a pass with a screen not created", { "missing_screens.0.created_node_id": undefined }, ["judge-created"]],
  ["a screen not created before the pass", { "missing_screens.0.created_node_id": null, current_stage: "3.5J", "judge_verdicts.stage_3_5j": undefined }, ["judge-created-due (w)"]],
  ["metrics at their thresholds", { "judge_verdicts.stage_2j.metrics": { naming_compliance: 90, token_coverage: 80, group_residue: 0 } }, []],
  ...[{ naming_compliance: 89.9 }, { token_coverage: 79 }, { group_residue: 1 }].map((metrics) => [`a pass with ${JSON.stringify(metrics)}`, { "judge_verdicts.stage_2j.metrics": metrics }, ["judge-metrics"]]),
  ["a failure with poor metrics", at2j({ metrics: { token_coverage: 10 } }), []],
  ["a dead end", {}, ["judge-navigation"], manifest("| help | 7:40 | Navigates to maple |\n")],
  ["a dead end that starts like a screen", {}, ["judge-navigation"], manifest("| help | 7:40 | Navigates to map-legend |\n")],
  ["a dead end in a second sentence", {}, ["judge-navigation"], manifest("\nOne navigates to map. One navigates to map and one navigates to atlas.\n")],
  ["navigation in other words", {}, [], manifest("| help | 7:40 | Navigates to the **Map** screen on tap; navigates to `help`. |\n")],
  ["a dead end before the pass", at2j({}), [], manifest("| help | 7:40 | Navigates to maple |\n")],
  ["an unknown classification", { "missing_screens.0.classification": "NEEDED" }, ["judge-classification"]],
  ["no classification", { "missing_screens.0.classification": undefined }, ["judge-classification"]],
  ["a missing screen that is only a name", { missing_screens: ["offline"] }, ["judge-classification"]],
  ["one in the manifest", {}, ["judge-classification"], manifest("\n| Screen | Classification |\n|---|---|\n| help | MAYBE |\n| map | - |\n")],
  ["a category left out", {}, ["judge-gap-categories (w)"], files({ "gap-report.md": "behaviors, states, animations, metadata, logic, edge_cases" })],
]);

test("a state says what was not checked", async () => {
  const text = "---\njudge_verdicts:\n  stage_2j: { verdict: pass }\nscreens: []\n---\n";
  const { findings } = await check(text, { kind: "judge-state" });
  expect(findings.filter(({ severity }) => severity === "notice")).toMatchObject([
    { rule: "judge-unchecked", message: expect.stringContaining("`current_stage`") },
    { rule: "judge-unchecked", message: expect.stringContaining("`missing_screens`") },
    { rule: "judge-figma", message: expect.stringContaining("only Figma") },
  ]);
});

// biome-ignore format: a table
test.each([
  ["valid", verdictFile("stage_2j", "block", 3), []],
  ["at its limit", verdictFile("5J", "needs_revision"), []],
  ["other spellings", "- **Checkpoint:** Stage 3.5J (created screens)\n- **Verdict:** `NEEDS_FIX`\n- **Cycle:** 1 of 2\n", []],
  ["remarks in brackets", verdictFile("2J", "pass (with warnings)", "1 (of 3)"), []],
  ["no cycle", "**Checkpoint**: 2J\n**Verdict**: pass\n", ["required-fields (w)"]],
  ["an unknown checkpoint", verdictFile("4J"), ["verdict-checkpoint"]],
  ["another checkpoint's verdict", verdictFile("3J", "block"), ["verdict-value"]],
  ["cycle 0", verdictFile("3J", "pass", 0), ["verdict-cycle"]],
  ["a blank", verdictFile("3J", "{verdict}"), ["placeholder"]],
])("judge-verdict: %s", async (_, text, expected) => {
  expect(labelsOf(await check(text, { path: "design-handoff/judge-verdicts/a-verdict.md" }))).toEqual(expected);
});

describe("design-supplement", () => {
  const ids = (count) => Array.from({ length: count }, (_, index) => `G-${index + 1}`);
  const gaps = (level, count = 1) => ({
    "gap-report.md": `| ID | Severity | Gap |\n|---|---|---|\n${ids(count)
      .map((id) => `| ${id} | ${level} | A critical path |`)
      .join("\n")}`,
  });
  const report = (text) => ({ "gap-report.md": text });
  const diagram = (text) => `\`\`\`mermaid\n${text}\n\`\`\``;
  const prose = (count) => "A line.\n".repeat(count);

  // biome-ignore format: a table
  test.each<[string, string, string[], object?]>([
    ["a critical gap mentioned", "G-1 is settled.", [], gaps("CRITICAL")],
    ["a longer id, and a comment", "G-10 is settled. <!-- G-1 -->", ["supplement-gaps"], gaps("Critical")],
    ["9 of 10 important gaps", ids(9).join(" "), [], gaps("IMPORTANT", 10)],
    ["8 of 9 important gaps", ids(8).join(" "), ["supplement-gaps"], gaps("IMPORTANT", 9)],
    ["a minor gap left out", "Text.", ["supplement-minor-gaps (w)"], gaps("NICE_TO_HAVE")],
    ["gaps under a heading", "Text.", ["supplement-gaps"], report("## Critical gaps\n\n- **GAP-001**: No signal.\n")],
    ["gaps as headings", "Text.", ["supplement-minor-gaps (w)"], report("### GAP-1: A critical path\n\n**Severity**: nice to have\n")],
    ["gaps with no ids", "Text.", [], report("- CRITICAL: Names are not UTF-8.\n")],
    ["listed ids", "## Map screen (7:10)\n\nIt opens list (7:20), node `7:20`.", []],
    ["an unlisted id in a heading", "## map (7:11)", ["supplement-node-ids"]],
    ["an unlisted id in prose", "See 812:455 and node 9:15.", ["supplement-node-ids", "supplement-node-ids"]],
    ["times and ratios", "Opens at 9:15, shows 16:9 at 4.5:1 contrast, lasts 90:00, scales 1:100 on 8080:80, ends 10:30:00.", []],
    ["another screen's id", "## map (7:20)", ["supplement-node-ids"]],
    ["another name", "## atlas (7:10)", ["supplement-node-ids"]],
    ["another screen's id in prose", "Back goes to map (7:20).", ["supplement-node-ids"]],
    ["another screen's id in a table", "| Screen | Node ID |\n|---|---|\n| map | 7:20 |\n| list | 7:20 |", ["supplement-node-ids"]],
    ["a short row", "| A | B |\n|---|---|\n| 1 |", ["table-shape"]],
    ["a long row", "| A | B |\n|---|---|\n| 1 | 2 | 3 |", ["table-shape"]],
    ["a short divider", "| A | B |\n|---|\n| 1 | 2 |", ["table-shape"]],
    ["empty cells and an escaped pipe", "| A | B |\n|---|---|\n| | a \\| b |\n| a | |", []],
    ["a diagram", diagram("stateDiagram-v2\n  [*] --> map\n  style map fill:#f9f"), []],
    ["a broken diagram", diagram("flowchart LR\n  map -->"), ["mermaid"]],
    ["an unknown sort of diagram", diagram("flowhcart LR"), ["mermaid"]],
    ["a diagram too large to check", diagram(`flowchart LR\n${"a --> b\n".repeat(3000)}`), ["mermaid (w)"]],
    ["20 lines in each of two sections", `## A\n\n${prose(20)}\n## B\n\n${prose(20)}\n- An item.`, []],
    ["21 lines in two paragraphs", `## A\n\n${prose(10)}\n${prose(11)}`, ["section-prose"]],
    ...["#1A2B3C", "#fff", "rgba(0, 0, 0, 0.5)", "16px"].map((value) => [value, `It is ${value}.`, ["supplement-design-values (w)"]]),
    ["an issue, an anchor and a duration", "See #123 and [the map](#faded), for 300ms.", []],
  ])("%s", async (...[, text, expected, changes]) => {
    const options = { path: "design-handoff/HANDOFF-SUPPLEMENT.md", files: inHandoff({ ...designFiles, ...changes }) };
    expect(labelsOf(await check(`# Supplement\n\n${text}\n`, options))).toEqual(expected);
  });
});
