import { expect, test } from "vitest";
import { check, holding } from "../../support/check.js";

const DEAD = "See src/gone.ts:1.";
const waive = (rest) => `<!-- handoff-gate-waive${rest} -->`;
const allowed = "inline-waivers: [citation-file]";
const waived = { rule: "citation-file", severity: "notice", excused: { by: "inline", reason: "moved out" } };
const standing = { rule: "citation-file", severity: "error" };
const useless = (why) => ({ rule: "unused-waiver", severity: "warning", message: holding(why) });

test.each([
  [
    "in the config",
    DEAD,
    "waivers: [{ rule: citation-file, files: '*.md', reason: old }]",
    [{ severity: "notice", excused: { by: "config", reason: "old" } }],
  ],
  [
    "in the config, for other files",
    DEAD,
    "waivers: [{ rule: citation-file, files: old/**, reason: old }]",
    [standing],
  ],
  [
    "inline, for the next line only",
    `${waive(" citation-file: moved out")}\n\n${DEAD}\n\nSee src/lost.ts:2.`,
    allowed,
    [waived, standing],
  ],
  ["inline, on the same line", `${DEAD} ${waive(" citation-file: moved out")}`, allowed, [waived]],
  [
    "inline, for the file",
    `${DEAD}\n\n${DEAD}\n\n${waive("-file citation-file: moved out")}`,
    "inline-waivers: true",
    [waived, waived],
  ],
  [
    "inline, by default",
    `${DEAD} ${waive(" citation-file: moved out")}`,
    undefined,
    [standing, useless("does not allow")],
  ],
  [
    "inline, of another rule",
    `${DEAD} ${waive(" citation-file: moved out")}`,
    "inline-waivers: [title]",
    [standing, useless("does not allow")],
  ],
  ["inline, with no reason", `${DEAD} ${waive(" citation-file")}`, allowed, [standing, useless("no reason")]],
  [
    "inline, stacked",
    `${waive(" citation-file: moved out")}\n${waive(" citation-line: cut")}\n${DEAD} See note.md:90.`,
    "inline-waivers: true",
    [waived, { rule: "citation-line", severity: "notice" }],
  ],
  [
    "inline, on the wrong line",
    `${DEAD}\n\n${waive(" citation-file: moved out")}`,
    allowed,
    [standing, { fix: holding("handoff-gate-waive-file") }],
  ],
  ["inline, of nothing", waive(" citation-file: moved out"), allowed, [useless("nothing needs it")]],
  [
    "inline, of screening",
    waive("-file secret: trust me"),
    "inline-waivers: true",
    [useless("cannot waive")],
  ],
  ["inline, but only quoted", `${DEAD} \`${waive(" citation-file: moved out")}\``, allowed, [standing]],
])("a waiver %s", async (_, text, config, expected) => {
  expect((await check(text, { config })).findings).toMatchObject(expected);
});

test("in YAML a waiver is a comment, never a value", async () => {
  const findings = async (text) => (await check(text, { path: "a.yml", config: allowed })).findings;
  expect(await findings("# handoff-gate-waive citation-file: moved out\nsee: src/gone.ts:1")).toMatchObject([
    waived,
  ]);
  expect(await findings('see: "src/gone.ts:1 # handoff-gate-waive citation-file: moved out"')).toMatchObject([
    standing,
  ]);
});

test("a waiver is still needed when the file had its finding before", async () => {
  const base = `${DEAD} ${waive(" citation-file: moved out")}`;
  expect((await check(`${base}\n\nMore.`, { base, config: allowed })).findings).toMatchObject([waived]);
});
