import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../support/check.js";
import { files } from "./shop.js";

const PIECES = [
  "src/tax.ts¦index.ts¦gone.py¦/home/a/¦../¦.../¦C:\\¦@¦%2¦%00¦~/¦__proto__",
  ":¦:3¦:0¦:99999999999¦-¦-40¦,¦#L¦(3,1)¦ line ¦ lines 3-9 in ¦第3行",
  '`¦``¦```\n¦**¦_¦[¦](¦)¦(¦|¦"¦\\¦<!--¦-->¦ ¦\n¦\n\n¦🙂',
  "`isExempt`¦`return x;`¦File: ¦\nLine: 4¦| File | Line |\n|-|-|\n¦\n## Evidence\n",
  "commit a1b2c3d¦https://github.com/acme/shop/blob/main/¦    at f (",
].flatMap((group) => group.split("¦"));
const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" })
  .map((pieces) => pieces.join(""));

test.each([
  ["a.md", (text) => text],
  ["a.json", (text) => JSON.stringify({ note: text, file: text, line: text })],
])(
  "any text in %s is checked, with every position inside the file",
  async (path, wrap) => {
    await fc.assert(
      fc.asyncProperty(soup, async (raw) => {
        const text = wrap(raw);
        const kind = path === "a.md" ? "report" : "freeform";
        const { citations, findings } = await check(text, {
          kind,
          path,
          files: { ...files, ".gitignore": "out/" },
          repository: "acme/shop",
        });
        const lines = text.split("\n").map((line) => Array.from(line));
        for (const { line, column } of citations) expect(lines[line - 1]?.[column - 1]).toMatch(/\S/);
        for (const { edit } of findings.filter((finding) => finding.edit))
          expect(
            lines[edit.line - 1]
              .slice(edit.column - 1)
              .join("")
              .startsWith(edit.from),
          ).toBe(true);
      }),
      { seed: 3, numRuns: 150 },
    );
  },
  60_000,
);
