import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tokenizerFor, tokenizers } from "../../../src/analysis/document/tokens.js";
import { drive } from "../../../src/core/work.js";
import { report } from "../../support/report.js";

describe.each(["o200k_base", "cl100k_base"])("%s", async (encoding) => {
  const ours = await drive(tokenizers[encoding]());
  const { countTokens } = await import(`gpt-tokenizer/encoding/${encoding}`);
  const theirs = (text) => countTokens(text, { disallowedSpecial: new Set() });

  test.each([
    ["a report", report()],
    ["nothing", ""],
    ["a special token", "before <|endoftext|> after"],
    ["one long word", "a".repeat(20_000)],
    ["spaces", " ".repeat(5000)],
    ["Chinese", "缓存永不过期内存持续增长".repeat(200)],
    ["a byte-order mark inside", "a\uFEFF\uFEFFusing b"],
  ])("counts %s as gpt-tokenizer does", (_, text) => {
    expect(ours(text)).toBe(theirs(text));
  });

  test("counts any text as gpt-tokenizer does", () => {
    const unit = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.string(),
      fc.lorem(),
      fc.base64String(),
      fc.constantFrom("\n", "  ", "'ll", "\t\n\n"),
    );
    fc.assert(
      fc.property(fc.array(unit), (parts) => {
        expect(ours(parts.join(""))).toBe(theirs(parts.join("")));
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

test("the counter that is chosen for a text counts it as the full one does", async () => {
  const full = await drive(tokenizers.o200k_base());
  const character = (min, max) => fc.integer({ min, max }).map((code) => String.fromCodePoint(code));
  const common = fc.constantFrom("HTTPServer", "it's", "WE'LL", " word", "12345", "\n\n", "  ", "./", " → ");
  const unit = fc.oneof(
    common,
    character(0, 0x7f),
    character(0, 0xa0),
    character(0x2000, 0x2800),
    character(0x1f000, 0x1fbff),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(unit), async (parts) => {
      const text = parts.join("");
      expect((await drive(tokenizerFor(text, "o200k_base")))(text)).toBe(full(text));
    }),
    { seed: 8, numRuns: 3000 },
  );
});
