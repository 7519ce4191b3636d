import { expect, test } from "vitest";
import { check } from "../../support/check.js";
import { files, lines } from "./shop.js";

const cited = async (text, more = {}) =>
  (await check(text, { kind: "freeform", files: { ...files, ...more } })).citations;

test.each([
  "src/tax.ts:**212**",
  "src/tax.ts:*212*",
  "src/tax.ts:_212_",
  "src/tax.ts:__212__",
  "src/tax.ts:~~212~~",
  "src/tax.ts:`212`",
  "`src/tax.ts`:`212`",
  "**src/tax.ts:**212",
  "_src/tax.ts_:212",
  "src/**tax.ts**:212",
  "src/**tax**.ts:212",
  "src/tax.ts:2**1**2",
  "src/tax.ts\\:212",
  "src/tax\\.ts:212",
  "tax\\.ts\\:212",
  "src\\/tax.ts\\#L212",
  "src/tax.ts&#58;212",
  "src&#x2F;tax.ts&colon;212",
  "src/tax.ts:&#50;12",
  "src/tax.ts:<b>212</b>",
  "<code>src/tax.ts</code>:212",
  "src/tax.ts<!-- -->:212",
  "src/tax.ts:\u200b212",
  "src/tax.ts：２１２",
  "[src/tax.ts](src/tax.ts):212",
  "src/tax.ts:[212](src/tax.ts)",
  "`src/tax.ts`#L212",
  "`src/tax.ts: 212`",
  "src/tax.ts :212",
])("%s is read as it is shown", async (text) => {
  expect(await cited(`It is in ${text} now.`)).toMatchObject([
    { resolved: "src/tax.ts", ranges: [[212, 212]], status: "line-out-of-range" },
  ]);
});

test.each(["src/tax.ts:**3**-**212**", "src/tax.ts:3\\-212", "src/tax.ts:**3&ndash;212**"])(
  "%s is a range",
  async (text) => {
    expect(await cited(text)).toMatchObject([{ ranges: [[3, 212]] }]);
  },
);

test.each([
  "src/**/*.ts:3",
  "**src/tax.ts:** 212 tests",
  "- src/tax.ts: 212 statements",
  "src/tax.ts:**212 lines**",
])("%s is no citation", async (text) => {
  expect(await cited(text)).toEqual([]);
});

test.each([
  ["pages\\_app.tsx", "pages/_app.tsx"],
  ["src\\__init__.py", "src/__init__.py"],
  ["src\\__tests__\\a.ts", "src/__tests__/a.ts"],
  ["src\\_internal\\_a.ts", "src/_internal/_a.ts"],
  [".\\src\\_a.ts", "src/_a.ts"],
  ["C:\\work\\src\\_a.ts", "src/_a.ts"],
  ["app\\(shop)\\[id]\\page.tsx", "app/(shop)/[id]/page.tsx"],
  ["app\\[id].tsx", "app/[id].tsx"],
  ["app\\[[...rest]]\\page.tsx", "app/[[...rest]]/page.tsx"],
  ["web\\.env.local", "web/.env.local"],
  ["web\\.config\\a.ts", "web/.config/a.ts"],
  ["routes\\+page.svelte", "routes/+page.svelte"],
  ["routes\\$id.tsx", "routes/$id.tsx"],
  ["routes\\-a.tsx", "routes/-a.tsx"],
  ["app\\@modal\\page.tsx", "app/@modal/page.tsx"],
  ["src\\\\_a.ts", "src/_a.ts"],
  ["src\\my\\_file.ts", "src/my_file.ts"],
  ["my\\_file.ts", "src/my_file.ts"],
  ["app/\\(shop\\)/\\[id\\]/page.tsx", "app/(shop)/[id]/page.tsx"],
])("%s is %s", async (written, resolved) => {
  for (const text of [`See ${written}:3.`, `See \`${written}:3\`.`])
    expect(await cited(text, { [resolved]: lines(9) })).toMatchObject([{ resolved, status: "ok" }]);
});
