import { describe, expect, test } from "vitest";
import { check } from "../../../support/check.js";

const files = { "src/tax.ts": "export const rate = 3;\n" };
const history = { commit: async () => "missing" };

describe.each([
  ["citation-link", "See [the guide](docs/gone.md).\n\nRead [it](docs/gone.md) first.\n"],
  ["citation-quote", "`src/tax.ts:1`: `eval(price)`\n\nAgain, `src/tax.ts:1`: `eval(price)`\n"],
  ["citation-commit", "Fixed in commit `1a2b3c4`.\n\nTested in commit `5d6e7f8`.\n"],
])("%s, twice", (id, text) => {
  test.each([
    ["warning", ["warning", "notice"]],
    ["error", ["error", "error"]],
  ])("set to %s gives %j", async (level, expected) => {
    const config = `kinds: { freeform: { rules: { ${id}: ${level} } } }`;
    const { findings } = await check(text, { kind: "freeform", files, config, history });
    expect(findings.filter(({ rule }) => rule === id).map(({ severity }) => severity)).toEqual(expected);
  });
});
