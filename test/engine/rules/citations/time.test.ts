import { describe, expect, test } from "vitest";
import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { files, lines, TAX } from "../../../analysis/citations/shop.js";
import { check, holding } from "../../../support/check.js";
import { defaults, error, historyOf, warning, withGone } from "./support.js";

const notice = [{ severity: "notice" }];
const as = (role) => ({ kind: "own", config: `kinds: { own: { extends: freeform, role: ${role} } }` });
const findingsIn = async (text, options) =>
  (await check(text, { ...defaults, ...options })).findings.filter(({ rule }) =>
    rule.startsWith("citation-"),
  );

describe("a place that the change deletes", () => {
  test.each([
    ["record", "See src/gone.ts:3.", notice],
    ["plan", "See src/gone.ts:3.", []],
    ["living", "See src/gone.ts:3.", warning],
    ["plan", "- [ ] Round in src/gone.ts:3", []],
    ["plan", "- [x] Round in src/gone.ts:3", error],
    ["record", "1. [X] Round in `src/gone.ts` (line 3)", error],
    ["record", "| Truth | Status | Evidence |\n|-|-|-|\n| Rounds | ✓ VERIFIED | src/gone.ts:3 |", error],
    ["record", "| Truth | Status | Evidence |\n|-|-|-|\n| Rounds | ✗ FAILED | src/gone.ts:3 |", notice],
    ["record", "- [x] Remove the old rounding from src/gone.ts:3", notice],
    ["record", "- [x] src/gone.ts:3 is deleted", notice],
    ["record", "- [x] Move the rounding to src/gone.ts:3", error],
    ["record", "- [x] Remove the double rounding, see src/gone.ts:3", error],
    ["record", "- [x] Remove src/never.ts:3", error],
  ])("in a %s: %s", async (role, text, expected) => {
    expect(await findingsIn(text, { ...as(role), baseFiles: withGone })).toMatchObject(expected);
  });
});

test("a recorded commit does not excuse a ticked task, but a queued pull request's head does", async () => {
  const text = "**Commit**: abc1234\n\n- [x] Round in src/gone.ts:3";
  expect(await findingsIn(text, { history: historyOf({ abc1234: withGone }) })).toMatchObject([
    { severity: "error", fix: holding("untick") },
  ]);
  const queued = await findingsIn("- [x] Round in src/gone.ts:3", {
    pullRequestHead: memorySnapshot(withGone),
  });
  expect(queued).toMatchObject(notice);
});

test.each([
  ["- [ ] Round in src/gone.ts:3", error],
  ["- [x] Round it in src/gone.ts:3", notice],
])("a ticked task with a citation that was already dead in %j", async (base, expected) => {
  expect(await findingsIn("- [x] Round in src/gone.ts:3", { base })).toMatchObject(expected);
});

test.each([
  ["- Create: `src/new.ts`\n- Modify: `src/new.ts:10-20`", []],
  ["- Test: `test/new.test.ts`\n\nRun `test/new.test.ts:12`.", []],
  ["`src/new.ts` (new)\n\nSee `new.ts:1`.", []],
  ["| File | Action |\n|-|-|\n| src/new.ts | Create |\n\nSee src/new.ts:1.", []],
  ["## Files to create\n\n- src/new.ts\n\n## Steps\n\nSee src/new.ts:1.", []],
  ["Move `src/tax.ts` to `src/vat.ts`, then edit `src/vat.ts:31`.", []],
  ["Run it:\n\n```\ndemo/app.js:3: failed\n```", []],
  ["Run it:\n\n```\nsrc/app.js:3: failed\n```", warning],
  ["See `src/tax.ts:45-68`.", warning],
  ["See `src/tax.ts:45-70`.", [{ severity: "notice" }]],
  ["See `src/tax.ts:45-121`.", error],
  ["See `src/tax.ts:61-62`.", error],
  ["Despawning is recursive (`hierarchy.rs:646`).", warning],
  ["Despawning is recursive (`src/hierarchy.rs:646`).", error],
  ["- [x] Despawn in `hierarchy.rs:646`", error],
  ["- [x] Exempt books in `src/tax.ts:45-68`", error],
  ["A new `src/new.ts` holds it. See `src/new.ts:1`.", []],
  ["Creates `src/new.ts`. See `src/new.ts:1`.", []],
  ["Append the guard. It will then be at `src/tax.ts:75`.", []],
  ["When done, `src/new.ts` line 1 is the directive.", []],
  ["This will break `src/new.ts:1`.", error],
  ["- [x] When done, `src/new.ts` line 1 is the directive.", error],
  ["- Modify: `src/new.ts:10-20`", error],
  ["Add a guard to `src/new.ts:10`.", error],
  ["Create a test in `src/tax.ts`, beside `src/tax.ts:900`.", error],
  ["- Create: `src/new.ts`\n- [x] Round in `src/new.ts:3`", error],
  ["The new `loadRates()` (`src/tax.ts:31`) reads the table.", []],
  ["We use `loadRates()` (`src/tax.ts:31`).", warning],
])("a plan says %j", async (text, expected) => {
  expect(await findingsIn(text, { ...as("plan"), baseFiles: files })).toMatchObject(expected);
});

test.each([
  "I changed `src/tax.ts:32` to `return loadRates(exact);`",
  "`src/tax.ts:32` now calls `loadRates()`.",
  "Refactored `loadRates()` (`src/tax.ts:32`) so that it does not throw.",
  "We now call `loadRates()` at `src/tax.ts:32` before saving.",
  "Verified `loadRates()` (`src/tax.ts:32`), no errors.",
])("a report's invented quote warns in %j", async (text) => {
  expect(await findingsIn(text)).toMatchObject([{ rule: "citation-quote", severity: "warning" }]);
});

test("a loose copy of a real line is not called an invention", async () => {
  expect(await findingsIn("`src/tax.ts:5`: `const exact = STANDARD_RATE;`")).toEqual([]);
  expect(await findingsIn("`src/tax.ts:5`: `const exact = netCents + 1;`")).toMatchObject(warning);
});

test.each([
  "`STANDARD_RATE = 20k` (`src/tax.ts:3`)",
  "**File:** `src/tax.ts:32`\n\n```ts\nreturn roundHalfEven(...);\n       ^^^^^ should round upwards\n```",
])("a remark is no quotation in %j", async (text) => {
  expect(await findingsIn(text)).toEqual([]);
});

describe("quoted code that has moved", () => {
  const moved = { ...files, "src/tax.ts": lines(20) + TAX };
  const text = "`src/tax.ts:32`: `return roundHalfEven(exact);`";
  test.each([
    ["the merge base", text, { baseFiles: files }],
    ["commit abc1234", `Commit: abc1234\n\n${text}`, { history: historyOf({ abc1234: files }) }],
  ])("is a notice with no edit if it holds at %s", async (version, written, options) => {
    const [finding, ...others] = await findingsIn(written, { ...options, files: moved });
    expect([finding, ...others]).toMatchObject([{ severity: "notice", message: holding(version) }]);
    expect(finding.edit).toBeUndefined();
  });

  test("is a warning with an edit if it was never there", async () => {
    expect(await findingsIn(text.replace("32", "8"), { files: moved, baseFiles: files })).toMatchObject([
      { severity: "warning", edit: { to: "52" } },
    ]);
  });

  test.each([
    ["", notice],
    ["- [x] ", warning],
  ])("and is gone, after %j", async (lead, expected) => {
    const options = { files: { "src/tax.ts": lines(60) }, baseFiles: files };
    expect(await findingsIn(lead + text, options)).toMatchObject(expected);
  });
});
