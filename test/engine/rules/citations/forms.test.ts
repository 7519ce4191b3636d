import { expect, test } from "vitest";
import { lines } from "../../../analysis/citations/shop.js";
import { check } from "../../../support/check.js";

const files = {
  "src/long.ts": lines(400),
  "src/cut.ts": lines(70),
  ".mise/config.toml": lines(60),
  "plans/combat.md": lines(20),
};
const baseFiles = { ...files, "src/cut.ts": lines(100), "src/gone.ts": lines(9) };

test.each([
  ["plan", "See `src/long.ts:430`.", ["warning"]],
  ["plan", "See `src/long.ts:441`.", ["error"]],
  ["record", "See `src/long.ts:430`.", ["error"]],
  ["plan", "- [x] Fix `src/cut.ts:90-93` to return early", ["warning"]],
  ["plan", "- [x] Fix `src/cut.ts:190` to return early", ["error"]],
  ["plan", "- [x] Return early in `src/cut.ts:90-93`", ["error"]],
  ["plan", "- [x] Fix `gone.ts:3`", ["error"]],
  ["plan", "See `store.ts:3`.", ["warning"]],
  ["record", "See `mise/config.toml:50`.", ["warning"]],
  ["record", "See `plans/implemented/combat.md:5`.", ["warning"]],
  ["record", "See `plans/implemented/combat.md:50`.", ["error"]],
  ["record", "[One](a.md) and [two](a.md)", ["warning", "notice"]],
])("a %s says %j", async (role, text, expected) => {
  const config = `kinds: { note: { extends: freeform, role: ${role} } }`;
  const { findings } = await check(text, { kind: "note", config, files, baseFiles });
  const cited = findings.filter(({ rule }) => rule.startsWith("citation-"));
  expect(cited.map(({ severity }) => severity)).toEqual(expected);
});
