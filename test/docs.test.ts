import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseDocument } from "../src/analysis/document/parse.js";
import { memorySnapshot } from "../src/core/memory-snapshot.js";
import { remember } from "../src/core/objects.js";
import { drive } from "../src/core/work.js";
import { CONFIG_PATH } from "../src/engine/config/config-schema.js";
import { Policy } from "../src/engine/policy/policy.js";
import { timer } from "../src/local/timer.js";
import { temporaryFolder } from "./support/cli.js";

const read = (path) => readFileSync(path, "utf8");
const parsed = new Map();
const markdownOf = async (path) =>
  (await remember(parsed, path, () => drive(parseDocument(path, read(path))))).markdown;
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" }).map((page) => `docs/${page}`),
].filter((page) => page.endsWith(".md"));

test.each(pages)("%s links only to files and headings that exist", async (page) => {
  const broken = [];
  for (const { url } of (await markdownOf(page)).links().filter((link) => !/^\w+:/.test(link.url))) {
    const [file, anchor] = url.split("#");
    const target = file ? join(dirname(page), file) : page;
    const slugs = async () =>
      (await markdownOf(target)).sections.map(({ heading }) =>
        heading.title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    if (!existsSync(target) || (anchor && !(await slugs()).includes(anchor))) broken.push(url);
  }
  expect(broken).toEqual([]);
});

const examples = (...paths) => temporaryFolder(Object.fromEntries(paths.map((path) => [path, read(path)])));

test("the README's report gets the output that it shows", async () => {
  const folder = examples("examples/src/sessions.ts", "examples/HANDOFF.md", "examples/junit.xml");
  const [report, session] = (await markdownOf("README.md")).blocks.flatMap(({ language, content }) =>
    language ? content.trim() : [],
  );
  const [command, ...output] = session.replace("$ handoff-gate ", "").split("\n");
  expect(report).toBe(read("examples/HANDOFF.md").trim());
  expect(await folder.run(command.split(" "))).toMatchObject({ code: 1, stdout: `${output.join("\n")}\n` });
});

test("the example report is valid", async () => {
  const folder = examples("examples/src/sessions.ts", "examples/reports/session-review.md");
  expect(await folder.check("examples/reports")).toMatchObject({
    code: 0,
    files: [{ kind: "report", findings: [] }],
  });
});

test.each([
  "docs/configuration.md",
  "docs/breaker.md",
  "docs/citations.md",
  "docs/screening.md",
  "docs/upgrading.md",
])("every config in %s loads", async (page) => {
  const configs = (await markdownOf(page)).blocks
    .filter(({ language }) => language === "yaml")
    .map(({ content }) => content);
  expect(configs.length).toBeGreaterThan(0);
  for (const config of configs) {
    const policy = await Policy.load(memorySnapshot({ [CONFIG_PATH]: config }), timer);
    expect(policy.document.data.value).toEqual(parse(config));
  }
});
