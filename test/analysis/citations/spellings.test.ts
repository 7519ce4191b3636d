import { describe, expect, test } from "vitest";
import { check } from "../../support/check.js";
import { files } from "./shop.js";

async function cited(text, path = "notes/audit.md") {
  const { citations } = await check(text, { kind: "freeform", files, path });
  return citations.map(({ resolved, status, ranges }) => {
    const lines = ranges.map(([start, end]) => (start === end ? start : `${start}-${end}`));
    return `${resolved ?? status} ${lines.join(",")}`;
  });
}

describe("spellings", () => {
  test.each([
    ["src/tax.ts:12", "12"],
    ["See src/tax.ts:12.", "12"],
    ["`src/tax.ts:12-20`", "12-20"],
    ["`src/tax.ts`:12", "12"],
    ["**src/tax.ts:12–20**", "12-20"],
    ["_src/tax.ts:12_", "12"],
    ["src/tax.ts:12,40", "12,40"],
    ["src/tax.ts:12, 30-40", "12,30-40"],
    ["src/tax.ts:12/40", "12,40"],
    ["src/tax.ts:12, 3 tests cover it", "12"],
    ["src/tax.ts:40 - 3 callers", "40"],
    ["src/tax.ts line 40; 5 `round` calls", "40"],
    ["src/tax.ts:40, 5 `round` calls", "40"],
    ["src/tax.ts:12 - 30 callers", "12"],
    ["src/tax.ts:L12", "12"],
    ["src/tax.ts:~12", "12"],
    ["src/tax.ts:30+", "30"],
    ["src/tax.ts:12:5", "12"],
    ["src/tax.ts(12,5): error TS2367", "12"],
    ["src/tax.ts#L12-L20", "12-20"],
    ["src/tax.ts#L12C3-L20C9", "12-20"],
    ["【F:src/tax.ts†L12-L20】", "12-20"],
    ["```12:20:src/tax.ts\ncode\n```", "12-20"],
    ["In `src/tax.ts`, `isExempt()` (lines 45-47)", "45-47"],
    ["`src/tax.ts`, function `isExempt`, lines 45-47", "45-47"],
    ["src/tax.ts L12", "12"],
    ["`src/tax.ts` lines 3-9", "3-9"],
    ["`src/tax.ts`, lines 3 to 9", "3-9"],
    ["src/tax.ts (line 12)", "12"],
    ["src/tax.ts at line 12", "12"],
    ["src/tax.ts (lines 3, 7 and 9)", "3,7,9"],
    ["lines 3-9 in `src/tax.ts`", "3-9"],
    ["Line 3 of the file src/tax.ts", "3"],
    ["at lines 3, 9 (tax.ts)", "3,9"],
    ['File "src/tax.ts", line 12, in main', "12"],
    ["`src/tax.ts` Zeile 12", "12"],
    ["`src/tax.ts` (líneas 3-9)", "3-9"],
    ["`src/tax.ts` 第 3-9 行", "3-9"],
    ["见src/tax.ts第3行的逻辑", "3"],
    ["src/tax.ts の 12行目", "12"],
    ["`src/tax.ts` 的第3至9行", "3-9"],
    ["src/\u200btax.ts\u200b:12", "12"],
    ["src\\tax.ts:12", "12"],
    ["./src/tax.ts:12", "12"],
    ["../src/tax.ts:12", "12"],
    ["@src/tax.ts:12", "12"],
    ["tax.ts:12", "12"],
    ["rounding@tax.ts:12", "12"],
    ["/home/sam/shop/src/tax.ts:12", "12"],
    ["C:\\work\\shop\\src\\tax.ts:12", "12"],
    ["file:///home/sam/shop/src/tax.ts#L12", "12"],
    ["[the rate](../src/tax.ts#L12)", "12"],
    ["[tax.ts:12](../src/tax.ts#L12)", "12"],
    ["[src/tax.ts:12](../../../src/tax.ts#L12)", "12"],
    ["```\nsrc/tax.ts:12\n```", "12"],
    ["---\nsource: src/tax.ts:12\n---\n# Audit", "12"],
    ["| File | Line |\n|---|---|\n| `src/tax.ts` | 12 |", "12"],
    ["| Lines | Note | File |\n|---|---|---|\n| 3-9 | Rate | src/tax.ts |", "3-9"],
    ["**File**: `src/tax.ts`\n**Line**: 12", "12"],
    ["- **File:** src/tax.ts\n- **Lines:** 3-9", "3-9"],
  ])("%j", async (text, lines) => {
    expect(await cited(text)).toEqual([`src/tax.ts ${lines}`]);
  });

  test.each([
    ["app/(shop)/[id]/page.tsx:3", "app/(shop)/[id]/page.tsx"],
    ["(`[id]/page.tsx:3`)", "app/(shop)/[id]/page.tsx"],
    ["Makefile:3", "Makefile"],
    ["README line 3", "README.md"],
    ["bin/deploy:3", "bin/deploy"],
    ["rules.bbj:3", "rules.bbj"],
    ["It is in docs/Price List.md:3", "docs/Price List.md"],
    ["[prices](../docs/Price%20List.md#L3)", "docs/Price List.md"],
    ["docs/cafe\u0301.md:3", "docs/café.md"],
    ["assets/logo@2x.svg:3", "assets/logo@2x.svg"],
    ["src/\\_\\_init\\_\\_.py:3", "src/__init__.py"],
    ["`__init__.py:3`", "src/__init__.py"],
    ["src/.../total.ts:3", "src/cart/total.ts"],
    ["mail/index.ts:3", "src/mail/index.ts"],
  ])("%j", async (text, path) => {
    expect(await cited(text)).toEqual([`${path} 3`]);
  });

  test("two citations may touch", async () => {
    expect(await cited("src/tax.ts:3/Makefile:4")).toEqual(["src/tax.ts 3", "Makefile 4"]);
  });

  test("a bare range continues the path before it", async () => {
    expect(await cited("`src/tax.ts:3` and `:30-32`")).toEqual(["src/tax.ts 3", "src/tax.ts 30-32"]);
  });

  test.each([
    ["a.yml", "refs:\n  - src/tax.ts:12 # not src/gone.ts:1"],
    ["a.yml", "note: |\n  First.\n  See src/tax.ts:12\n"],
    ["a.yml", "finding: { file: src/tax.ts, line: 12 }"],
    ["a.json", '{ "note": "First.\\nsrc\\/tax.ts:12" }'],
    ["a.json", '{ "note": "src\\\\tax.ts:12" }'],
    ["a.json", '{ "path": "src/tax.ts", "start_line": 12, "end_line": 12 }'],
  ])("in %s: %j", async (path, text) => {
    expect(await cited(text, path)).toEqual(["src/tax.ts 12"]);
  });

  test.each([
    ["a.md", "# Audit\r\n\r\n🙂 see `src/tax.ts:12`", 3, 8],
    ["a.json", '{\n  "note": "a\\tb\\u00e9 src/tax.ts:12"\n}', 2, 23],
  ])("is placed in %s", async (path, text, line, column) => {
    expect((await check(text, { kind: "freeform", files, path })).citations).toMatchObject([
      { line, column },
    ]);
  });
});

test.each([
  "At 10:30, or 2026-03-01T10:30:00Z, in a 16:9 ratio",
  "localhost:3000, db.internal:5432, example.com:8080, 10.0.0.1:80 and docs.rs:443",
  "https://example.com/app.js:12 and postgres://db.sh:5432/shop",
  "node:20, redis:7.2, ghcr.io/acme/shop:1, library/postgres:16 and deploy:99",
  "Node.js:18 and Next.js:14",
  "`ids[:8]`, `{count:03d}`, `severity:1` and `item.price:3`",
  "Write path/to/file.ts:12, or match `*.ts:12`",
  "`src/tax.ts` (900 lines), src/tax.ts: 12 tests",
  "`import { a } from '../gone.js'` (line 16)",
  "<!-- src/gone.ts:12 -->",
  "(`src/tax.ts:61 lines`)",
  "| File | Lines |\n|---|---|\n| src/tax.ts | 900 |\n| Makefile | 1,200 |",
])("%j holds no citation", async (text) => {
  expect(await cited(text)).toEqual([]);
});
