import fc from "fast-check";
import { expect, test } from "vitest";
import { readDate } from "../../../src/analysis/document/dates.js";
import { splitSentences } from "../../../src/analysis/document/sentences.js";
import { check } from "../../support/check.js";
import { SOURCE_FILES } from "../../support/report.js";

const BLOCKS =
  "# ¦## Summary¦## Recommendations¦## Evidence¦### ¦---¦===¦- ¦1. ¦> ¦    ¦```¦| a | b |\n|--|--|\n¦<p>";
const INLINE =
  '`¦**Agent**: ¦**Generated:** ¦**Claim**:¦Evidence:¦key: ¦|¦**¦_¦[¦](¦)¦<!--¦-->¦{x}¦[P1]¦&a ¦*a¦"';
const WORDS =
  "probably ¦e.g. ¦. ¦。¦src/cache.ts:¦#L¦12¦2026-03-02 10:00¦handoff-gate-waive title: x¦😀¦é¦\u202E";
const SPACE = "\n¦\n¦\n\n¦\r\n¦\t";
const FRAGMENTS = [BLOCKS, INLINE, WORDS, SPACE].flatMap((list) => list.split("¦"));
const text = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...FRAGMENTS) },
      fc.string({ unit: "grapheme", maxLength: 4 }),
    ),
    { maxLength: 60, size: "max" },
  )
  .map((parts) => parts.join(""));

test("no text crashes the gate or gets a position outside the file", async () => {
  const target = fc.constantFrom(
    { kind: "report" },
    { kind: "report" },
    { kind: "handover" },
    { path: "a.yml" },
    { path: "a.json" },
  );
  await fc.assert(
    fc.asyncProperty(text, target, async (content, options) => {
      const lines = content
        .replace(/^\uFEFF/, "")
        .replace(/\r?\n$/, "")
        .split(/\r\n?|\n/);
      const { findings, citations } = await check(content, { ...options, files: SOURCE_FILES });
      for (const { line, column } of [...findings, ...citations]) {
        expect(lines[line - 1]).toBeDefined();
        expect(column).toBeGreaterThanOrEqual(1);
        expect(column).toBeLessThanOrEqual(Array.from(lines[line - 1]).length + 1);
      }
      for (const { message, fix } of findings)
        expect(`${message} ${fix}`).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    }),
    { seed: 11, numRuns: 600 },
  );
});

test("splitting into sentences loses no letter", () => {
  const letters = (value) => value.replace(/[^\p{L}\p{N}]/gu, "");
  fc.assert(
    fc.property(text, (content) => {
      const sentences = splitSentences(content, { inner: ["e.g"], final: ["etc"] });
      expect(letters(sentences.map((sentence) => sentence.text).join(""))).toBe(letters(content));
    }),
    { seed: 12, numRuns: 500 },
  );
});

test("a moment in the usual spellings is read back", () => {
  const moment = fc.date({ min: new Date("2000-01-01"), max: new Date("2099-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(moment, (date) => {
      const iso = date.toISOString().replace(/\.\d+/, "");
      for (const spelling of [date.toUTCString(), iso.replace("T", " ")]) {
        const { days, time, hasRemainder } = readDate(spelling);
        expect({ readings: days.map((day) => day + time), hasRemainder }).toEqual({
          readings: [iso],
          hasRemainder: false,
        });
      }
    }),
    { seed: 13, numRuns: 300 },
  );
});
