import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../../support/check.js";

const PAGES = ["custom-kinds", "packs/delegation", "packs/judge", "packs/orchestration", "packs/phases"];

test.each(PAGES)("the config in docs/%s.md loads", async (page) => {
  const text = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), "utf8");
  const config = text.split(/^```.*\n/m).find((block) => /^kinds:/m.test(block)) ?? "no config";
  const files = Object.fromEntries(
    (config.match(/\.github\/schemas\/\w+\.json/g) ?? []).map((path) => [path, "{}"]),
  );
  expect((await check("Text.", { config, files })).findings).toEqual([]);
});
