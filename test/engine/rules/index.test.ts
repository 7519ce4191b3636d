import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { catalogue } from "../../../src/engine/policy/catalogue.js";
import { Policy } from "../../../src/engine/policy/policy.js";
import { rules } from "../../../src/engine/rules/index.js";
import { untimed } from "../../support/check.js";

const entries = catalogue(await Policy.load(memorySnapshot({}), untimed));

const textOf = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"))
    .join("\n");

/** Tests name a rule as `"id"`, `"id (w)"`, `"error id"` or `"[id]"`. */
const names = (text, id) => new RegExp(`(["[]|"error |"warning )${id}(["\\]]| \\(w\\))`).test(text);

test("a rule in TypeScript has its code and its tests at CATEGORY/ID", () => {
  const paths = [...rules.values()].flatMap(({ id, category }) => [
    `src/engine/rules/${category}/${id}.ts`,
    `test/engine/rules/${category}/${id}.test.ts`,
  ]);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test("a search for the id of a rule that is data finds it in a pack, and in a test of the packs", () => {
  const [packs, tests] = [textOf("rules", "pack.yml"), textOf("test/engine/packs", ".test.ts")];
  const ids = entries.filter(({ instanceOf }) => instanceOf).map(({ id }) => id);
  expect(ids).toContain("gsd-status");
  expect(ids.filter((id) => !packs.includes(` ${id}:`) || !names(tests, id))).toEqual([]);
});

test("a search for the id of a finding that the gate makes finds a test", () => {
  const tests = textOf("test", ".test.ts");
  const ids = entries.filter(({ isConfigurable }) => !isConfigurable).map(({ id }) => id);
  expect(ids.filter((id) => !names(tests, id))).toEqual([]);
});
