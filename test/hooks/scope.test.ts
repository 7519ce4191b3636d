import fc from "fast-check";
import { expect, test } from "vitest";
import { globMatcher } from "../../src/engine/policy/globs.js";
import { globsNear, watchedAmong } from "../../src/hooks/scope.js";

const joined = (parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((list) => list.join(""));
const GLOB_PARTS = [
  "a",
  "É",
  "/",
  "./",
  "*",
  "**/",
  "?",
  ".md",
  "{a,b/a}",
  "[ab]",
  "[a-z]",
  "[!b]",
  "!(b)",
  "@(a|b)",
  "+(a)",
  "{,a}",
  "(a)+",
  "a|b",
];

test("the short cut past compiling a glob never misses a path that the glob matches", async () => {
  const paths = ["a", "b", "aa", "e\u0301", "A.MD", "b.md", "a/a", "b/a", "b/a.md", "a/b/a", ".md", "éa"];
  await fc.assert(
    fc.asyncProperty(joined(GLOB_PARTS), async (glob) => {
      fc.pre(/[^./]/.test(glob));
      for (const path of paths.filter(globMatcher(glob)))
        expect(await watchedAmong([path], [{ globs: [glob], files: [] }])).toEqual([path]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("no built-in route makes a write of code compile a glob", () => {
  expect(globsNear(["src/cart.ts", "specs/001/cart_spec.rb", "cmd/main.go"], [])).toEqual([]);
});
