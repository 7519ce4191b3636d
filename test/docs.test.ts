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

test("the README's commands do what it shows", async () => {
  const files = [
    "examples/src/sessions.ts",
    "examples/reports/session-review.md",
    "examples/rejected/session-review.md",
  ];
  const folder = temporaryFolder(Object.fromEntries(files.map((path) => [path, read(path)])));
  const [, command, output] = /```console\n\$ node dist\/cli\.js (.*)\n([^]*?)```/.exec(read("README.md"));
  expect(await folder.run(command.split(" "))).toMatchObject({ code: 1, stdout: output });
  expect(await folder.check("examples/reports")).toMatchObject({
    code: 0,
    files: [{ kind: "report", findings: [] }],
  });
});

test.each(["docs/configuration.md", "docs/breaker.md", "docs/citations.md", "docs/screening.md"])(
  "every config in %s loads",
  async (page) => {
    const configs = (await markdownOf(page)).blocks
      .filter(({ language }) => language === "yaml")
      .map(({ content }) => content);
    expect(configs.length).toBeGreaterThan(0);
    for (const config of configs) {
      const policy = await Policy.load(memorySnapshot({ [CONFIG_PATH]: config }), timer);
      expect(policy.document.data.value).toEqual(parse(config));
    }
  },
);
