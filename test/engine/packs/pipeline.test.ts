import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { testKind } from "./support.js";

const read = (path) => readFileSync(new URL(`../../../examples/pipeline/${path}`, import.meta.url), "utf8");
const [config, schema, story] = [".github/handoff-gate.yml", ".github/story.json", "stories/ferry.yml"].map(
  read,
);
const files = { ".github/story.json": schema, "drafts/ferry.md": read("drafts/ferry.md") };

test("the config and its schema take under 60 lines", () => {
  expect(`${config}${schema}`.split("\n").length).toBeLessThan(60);
});

// biome-ignore format: a table
testKind("the example pipeline", { data: parse(story), stem: "stories/ferry", spellings: [{ ending: ".yml", write: JSON.stringify }], config, files }, [
  ["valid", {}, []],
  ["no count", { rewrites: undefined }, ["schema"]],
  ["an unknown stage", { stage: "editing" }, ["stage-order"]],
  ["a wrong route", { to: "publisher" }, ["story-route"]],
  ["no draft", { slug: "tram" }, ["story-draft"]],
  ["no draft yet", { slug: "tram", stage: "draft" }, []],
  ["one source", { "claims.0.sources": ["a rumour"] }, ["story-sources"]],
  ["too many rewrites", { rewrites: 4 }, ["story-rewrites"]],
  ["spiked", { rewrites: 4, stage: "spiked" }, []],
  ["a repeated slug", {}, ["story-slug"], { files: { "stories/other.yml": story } }],
  ["moving back", { stage: "draft" }, ["stage-order"], { base: {} }],
  ["moving back for a rewrite", { stage: "draft", rewrites: 2 }, [], { base: {} }],
  ["a count that falls", { rewrites: 0 }, ["story-count"], { base: {} }],
]);
