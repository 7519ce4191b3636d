import { expect, test } from "vitest";
import { matchesIn } from "../../src/core/matches.js";

test("gives what matchAll does, wherever the pattern was left", () => {
  const pattern = /(\w)\d+/g;
  const expected = [..."a1 b22 c".matchAll(pattern)];
  pattern.lastIndex = 3;
  expect(matchesIn("a1 b22 c", pattern)).toEqual(expected);
});

test.each([/a/, /x*/g])("refuses %s, which would never finish", (pattern) => {
  expect(() => matchesIn("a", pattern)).toThrow(TypeError);
});
