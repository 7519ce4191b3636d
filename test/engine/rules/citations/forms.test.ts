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
  ["plan", "- [x] Round in `src/long.ts:430`", ["error"]],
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

const SUBMODULES = { ".gitmodules": '[submodule "libs/core"]\n' };

test.each([
  ["a system header", "`kxmlgui.h:106`", {}, "warning"],
  ["a header in our own folder", "`src/gui.h:106`", {}, "error"],
  ["a path in a submodule", "`core2/view.ts:3`", { files: SUBMODULES, baseFiles: SUBMODULES }, "warning"],
  [
    "our own folder, beside a submodule",
    "`src/view.ts:3`",
    { files: SUBMODULES, baseFiles: SUBMODULES },
    "error",
  ],
  ["a submodule that the change adds", "`core2/view.ts:3`", { files: SUBMODULES, baseFiles: {} }, "error"],
])("%s", async (_, text, around, severity) => {
  const { findings } = await check(text, { kind: "freeform", files, ...around });
  expect(findings).toMatchObject([{ severity }]);
});

test.each([
  ["thoughts/shared/research/roadmap.md:161", "warning"],
  ["docs/guide/roadmap.md:161", "error"],
])("a plan or a record cites the absent note %s", async (text, severity) => {
  for (const kind of ["thoughts-plan", "freeform"]) {
    const { findings } = await check(text, { kind, path: "thoughts/shared/notes/a.md", files });
    expect(findings).toMatchObject([{ severity }]);
  }
});

test.each([
  [10, 10],
  [12, 10],
])("%i false claims draw %i warnings", async (length, warnings) => {
  const text = Array.from({ length }, (_, nth) => `- [x] Create \`src/part${nth}.ts\``).join("\n");
  const { findings } = await check(text, { kind: "freeform", files, baseFiles: files });
  expect(findings).toHaveLength(length);
  expect(findings.filter(({ severity }) => severity === "warning")).toHaveLength(warnings);
});
