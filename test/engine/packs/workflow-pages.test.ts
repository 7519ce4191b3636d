import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TAX } from "../../analysis/citations/shop.js";
import { check } from "../../support/check.js";

const DOCS = new URL("../../../docs/", import.meta.url);
const PAGES = [
  ...readdirSync(new URL("workflows", DOCS)).map((name) => `workflows/${name}`),
  "citations.md",
  ...["judge", "orchestration", "phases"].map((name) => `packs/${name}.md`),
];
const EXAMPLE = /In `(.*)`:\n\n```\w+\n([^]*?)```\n\n```text\n([^]*?)\n```/;
const files = { "src/cart.ts": "// code\n".repeat(20), "src/tax.ts": TAX };

test.each(PAGES)("docs/%s shows what the gate says", async (page) => {
  const [, path, text, output] = EXAMPLE.exec(readFileSync(new URL(page, DOCS), "utf8"));
  const { findings } = await check(text, { path, files });
  const lines = findings
    .filter(({ severity }) => severity !== "notice")
    .map(
      ({ line, column, severity, message, rule }) =>
        `${path}:${line}:${column} ${severity} ${message} [${rule}]`,
    );
  expect(lines.join("\n")).toBe(output);
});
