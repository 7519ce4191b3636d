import { expect, test } from "vitest";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { CONFIG_PATH } from "../../../src/engine/config/config-schema.js";
import { checkFiles } from "../../../src/engine/gate/files.js";
import { Policy } from "../../../src/engine/policy/policy.js";
import { timer } from "../../../src/local/timer.js";

async function resultFor(path, text, config = "") {
  const head = memorySnapshot({ [path]: text, [CONFIG_PATH]: config });
  return (await checkFiles({ head, timer }, await Policy.load(head, timer), undefined)).files[0];
}

const HEADER = "**Agent**: a\n**Generated**: b\n";

test.each([
  ["reports/a.md", "", "report"],
  ["Reports/deep/.A.MD", "", "report"],
  ["reports/two\nlines.md", "", "report"],
  ["reports/x-handover.md", "", "handover"],
  ["reports/clarification-answer-1.md", "", "clarification-answer"],
  ["reports/clarification-1.md", "", "clarification-request"],
  ["reports/continuation.md", "", "continuation"],
  ["reports/q.md", "[CLARIFY: why?]", "clarification-request"],
  ["reports/q.md", "> [CLARIFY: why?]\n\n[ANSWER: because]", "clarification-answer"],
  ["reports/q.md", `${HEADER}[CLARIFY: why?]`, "report"],
  ["reports/q.md", "All done. <!-- [ANSWER: x] --> `[CLARIFY: y]`", "report"],
  ["pkg/reports/a.md", HEADER, "report"],
  ["pkg/reports/a.md", "**Agent**: a", "freeform"],
  ["handoffs/handover-1.md", "", "handover"],
  ["pkg/HANDOFF.md", "", "freeform"],
  ["reports/email-template.md", "", "report"],
  ["reports/README.md", "", undefined],
  ["reports/TEMPLATE.md", "", undefined],
  ["reports/templates/a.md", "", undefined],
  ["node_modules/x/reports/a.md", HEADER, undefined],
  ["docs/a.md", HEADER, undefined],
  ["reports/a.txt", "", undefined],
])("by default %j holding %j is %s", async (path, text, kind) => {
  expect((await resultFor(path, text))?.kind).toBe(kind);
});

test.each([
  [
    "the config's routes come first",
    "reports/a.md",
    "documents: [{ files: reports/, kind: freeform }]",
    "freeform",
  ],
  ["a glob with no extension", "notes/a", "documents: [{ files: notes/*, kind: handover }]", "handover"],
  [
    "a glob with a choice of extensions",
    "a.TXT",
    "documents: [{ files: '*.{rst,txt}', kind: handover }]",
    "handover",
  ],
  ["the default paths can go", "reports/a.md", "default-paths: false", undefined],
  ["ignore beats every route", "reports/old/a.md", "ignore: reports/old/**", undefined],
  [
    "except leaves a file to later routes",
    "reports/a.md",
    "documents: [{ files: '**/*.md', except: reports/*, kind: handover }]",
    "report",
  ],
  [
    "a route can name a README",
    "qa/README.md",
    "documents: [{ files: ./qa/README.md, kind: handover }]",
    "handover",
  ],
  [
    "accents match in either form",
    "re\u0301sume\u0301s/a.md",
    "documents: [{ files: résumés/*.md, kind: handover }]",
    "handover",
  ],
  [
    "a condition that fails",
    "qa/a.md",
    "documents: [{ files: qa/*, when: { has: Verdict }, kind: handover }]",
    undefined,
  ],
])("%s", async (_, path, config, kind) => {
  expect((await resultFor(path, "text", config))?.kind).toBe(kind);
});

test("a file that does not parse cannot slip past a condition on its content", async () => {
  const config = "documents: [{ files: qa/*.yml, when: { has: gate.verdict }, kind: freeform }]";
  expect(await resultFor("qa/a.yml", "gate: { verdict: pass }", config)).toMatchObject({
    kind: "freeform",
    findings: [],
  });
  expect(await resultFor("qa/a.yml", "gate: { verdict: pass", config)).toMatchObject({
    findings: [{ rule: "syntax" }],
  });
});

test("a handoff with no telling key is freeform, with a warning", async () => {
  expect(await resultFor("handoffs/a.yml", "note: hello")).toMatchObject({
    kind: "freeform",
    findings: [{ rule: "unknown-kind", severity: "warning" }],
  });
});
