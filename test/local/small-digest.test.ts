import fc from "fast-check";
import { expect, test } from "vitest";
import { digest } from "../../src/core/digest.js";
import { smallDigest } from "../../src/local/small-digest.js";

test("it equals `digest`, which named the files of earlier conversations", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
      expect(smallDigest(value)).toBe(digest(value));
    }),
    { seed: 1 },
  );
});
