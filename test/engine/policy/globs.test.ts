import fc from "fast-check";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { globMatcher } from "../../../src/engine/policy/globs.js";

const joined = (parts: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((chosen) => chosen.join(""));

test("a glob that is not yet compiled turns away no path that picomatch accepts", () => {
  const globs = joined(
    ["**/", "a", "B", ".a", "/a", "/**", "*", "?", "+", "|", "{a,b}", "{,b}", "?(a)", "[ab]"],
    5,
  );
  const paths = fc.array(joined(["a", "A", "b", ".a", "/a", "/b"], 3), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(globs, paths, (glob, some) => {
      fc.pre(!/^\/|\/$/.test(glob));
      const pattern = picomatch.makeRe(glob, { dot: true, nocase: true });
      expect(some.filter((path) => globMatcher(glob)(path))).toEqual(
        some.filter((path) => pattern.test(path)),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
