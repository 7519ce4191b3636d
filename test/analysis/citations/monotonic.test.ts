import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../support/check.js";
import { files as shop } from "./shop.js";

const filler = Array.from({ length: 50 }, (_, nth) => [`src/parts/part${nth}.ts`, "x"]);
const files = { ...shop, ...Object.fromEntries(filler), ".gitignore": "build/\n" };

const FOLDERS =
  " src/ lib/ payment-service/ payment-service/src/ payment-service\\ build/ ../other/ vendor/x/ /home/sam/other/ /home/sam/shop/src/ .husky/_/";
const NAMES = "a.ts b.ts c.ts a.rs b.rs c.rs shop-a.ts";
const FORMS = [
  (path) => `See ${path}:10.`,
  (path) => `- \`${path}:10-20\``,
  (path) => `\`${path}\` (line 10)`,
  (path) => `- [x] Done in ${path}#L10`,
];
const oneOf = (words) => fc.constantFrom(...words.split(" "));
const deadCitation = fc
  .tuple(fc.constantFrom(...FORMS), oneOf(FOLDERS), oneOf(NAMES))
  .map(([form, folder, name]) => form(folder + name));

async function blocked(paragraphs) {
  const { findings } = await check(paragraphs.join("\n\n"), { kind: "freeform", files });
  return findings.flatMap(({ severity, line }) => (severity === "error" ? paragraphs[(line - 1) / 2] : []));
}

test("adding dead citations never takes an error away", async () => {
  const some = fc.array(deadCitation, { maxLength: 6 });
  let errors = 0;
  await fc.assert(
    fc.asyncProperty(some, some, some, async (before, own, after) => {
      const alone = await blocked(own);
      errors += alone.length;
      expect(await blocked([...before, ...own, ...after])).toEqual(expect.arrayContaining(alone));
    }),
    { seed: 11, numRuns: 150 },
  );
  expect(errors).toBeGreaterThan(100);
});
