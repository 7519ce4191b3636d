import { readFileSync } from "node:fs";
import packs from "virtual:packs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { CONFIG_PATH, configSchema } from "../../../src/engine/config/config-schema.js";
import { Policy } from "../../../src/engine/policy/policy.js";
import { timer } from "../../../src/local/timer.js";
import { holding } from "../../support/check.js";

const load = (config, files = {}) => Policy.load(memorySnapshot({ [CONFIG_PATH]: config, ...files }), timer);
const ruleOf = (policy, kind, id) => policy.kind(kind).rules.find((rule) => rule.id === id);

test("every pack is a valid config", () => {
  expect(packs.map((pack) => configSchema.safeParse(pack).error?.issues)).toEqual(packs.map(() => undefined));
});

test.each(["", "# nothing yet\n", "---\n", "\uFEFFmode: enforce\r\n"])(
  "%j is the default policy",
  async (config) => {
    expect((await load(config)).config).toEqual((await Policy.load(memorySnapshot({}), timer)).config);
  },
);

describe("a mistake is reported at its place, with a way out", () => {
  test.each([
    [
      "an unknown key",
      "mode: enforce\ndocumets: []",
      { line: 2, column: 1, message: holding("Did you mean `documents`?") },
    ],
    [
      "an unknown nested key",
      "limits:\n  file-byte: 1",
      { line: 2, column: 3, message: holding("`file-bytes`") },
    ],
    [
      "an unknown value",
      "mode: observ",
      { column: 7, message: holding("Did you mean `observe`?"), fix: "Use enforce or observe." },
    ],
    ["a wrong type", "default-paths: maybe", { fix: "Use true or false." }],
    ["a missing key", "documents:\n  - files: a.md", { line: 2, message: "`documents.0.kind` is missing." }],
    [
      "an unknown kind",
      "documents:\n  - files: a.md\n    kind: reprot",
      { line: 3, column: 11, message: holding("`report`") },
    ],
    ["an unknown parent", "kinds:\n  audit:\n    extends: reprot", { line: 3, message: holding("`report`") }],
    [
      "a kind named like a property of every object",
      "kinds:\n  audit:\n    extends: constructor",
      { message: holding("Unknown kind") },
    ],
    ["a kind that extends itself", "kinds:\n  a: { extends: a }", { message: holding("extends itself") }],
    [
      "an unknown rule",
      "rules:\n  token-budgett: off",
      { line: 2, column: 3, message: holding("`token-budget`") },
    ],
    [
      "an unknown rule in a kind",
      "kinds:\n  report:\n    rules:\n      titel: off",
      { line: 4, column: 7, message: holding("`title`") },
    ],
    ["an unknown severity", "rules:\n  title: warn", { line: 2, column: 10, fix: holding("warning") }],
    [
      "an unknown option",
      "rules:\n  token-budget: { maxx: 1 }",
      { line: 2, column: 19, message: holding("`max`") },
    ],
    [
      "a bad option",
      "kinds:\n  report:\n    rules:\n      token-budget:\n        max: lots",
      { line: 5, column: 14, fix: holding("number") },
    ],
    [
      "a required option",
      "kinds:\n  note:\n    rules:\n      token-budget: error",
      { line: 4, message: "`max` is missing." },
    ],
    [
      "an empty range",
      "rules:\n  summary-sentences: { min: 5 }",
      { line: 2, fix: "Make `min` at most `max`." },
    ],
    [
      "a bad pattern",
      "rules:\n  clarify-marker: { pattern: '(' }",
      { line: 2, fix: holding("regular expression") },
    ],
    ["an absent template", "kinds:\n  note: { template: gone.md }", { line: 2, message: holding("gone.md") }],
    ["a template outside the repository", "kinds:\n  note: { template: ../../etc/hosts }", { line: 2 }],
    ["a waiver with no reason", "waivers:\n  - { rule: title, files: a.md }", { message: holding("reason") }],
    [
      "a waiver of no rule",
      "waivers:\n  - { rule: titel, files: a.md, reason: old }",
      { message: holding("`title`") },
    ],
    [
      "a misspelt built-in kind",
      "kinds:\n  reports:\n    rules: { title: off }",
      { line: 2, message: holding("`report`?") },
    ],
    [
      "a rule outside `rules`",
      "kinds:\n  report:\n    title: off",
      { line: 3, fix: holding("under `rules:`") },
    ],
    ["a key with nothing under it", "waivers:", { message: "`waivers` is empty." }],
    ["a list without its dash", "documents:\n  files: a.md", { fix: holding("`- `") }],
    ["a number for a rule", "rules: { title: 2 }", { fix: "Use error, warning, notice, off or a map." }],
    ["another word for severity", "rules: { title: { level: off } }", { fix: holding("`severity`") }],
    ["a negated glob", "ignore: [a.md, '!b.md']", { fix: holding("`except`") }],
    ["a rule of the gate's own", "rules: { time-limit: off }", { fix: holding("`limits`") }],
    ["a rule that no kind has", "rules: { required-text: error }", { message: holding("does nothing") }],
    ["a list", "- mode", { fix: "Use a map." }],
    ["broken YAML", "kinds:\n\tnote: {}", { line: 2, message: holding("tab") }],
  ])("%s", async (_, config, finding) => {
    await expect(load(config)).rejects.toMatchObject({ findings: [finding] });
  });

  test("the other spelling of the file's extension", async () => {
    const source = memorySnapshot({ ".github/handoff-gate.yaml": "mode: observe" });
    await expect(Policy.load(source, timer)).rejects.toThrow("Rename it to `.github/handoff-gate.yml`");
  });
});

describe("kinds", () => {
  const config = `
rules:
  summary-length: { max: 900 }
  title: notice
kinds:
  freeform:
    rules: { token-budget: { max: 8000 } }
  report:
    rules: { evidence-reasoning: off }
  audit:
    extends: report
    rules:
      token-budget: { max: 4000, sections: { main: 3000 } }
      title: error
  note: { extends: freeform }
  bare: {}
`;

  test.each([
    ["an option replaces its parent's", "audit", "token-budget", { options: { max: 4000 } }],
    [
      "a map of options merges",
      "audit",
      "token-budget",
      { options: { sections: { main: 3000, header: 50 } } },
    ],
    [
      "the parent is unchanged, also by a change to freeform",
      "report",
      "token-budget",
      { options: { max: 2500 } },
    ],
    ["an heir of freeform takes that change", "note", "token-budget", { options: { max: 8000 } }],
    ["a change to a built-in kind is inherited", "audit", "evidence-reasoning", { severity: "off" }],
    ["a top-level option reaches every kind", "audit", "summary-length", { options: { max: 900 } }],
    ["a top-level severity beats a pack's", "handover", "title", { severity: "notice" }],
    ["a kind's severity beats the top level", "audit", "title", { severity: "error" }],
    ["a kind with no parent has the common rules", "bare", "secret", { severity: "error" }],
  ])("%s", async (_, kind, id, expected) => {
    expect(ruleOf(await load(config), kind, id)).toMatchObject(expected);
  });

  test.each([
    "kinds: { note: { rules: { token-budget: off } } }",
    "kinds: { reports: { extends: report } }",
    "kinds: { reports: {} }\ndocuments: [{ files: a.md, kind: reports }]",
  ])("%s is valid", async (text) => {
    await expect(load(text)).resolves.toBeInstanceOf(Policy);
  });

  test("a top-level setting adds no rule to a kind", async () => {
    expect(ruleOf(await load(config), "bare", "title")).toBeUndefined();
  });

  test("the published JSON Schema takes what the gate takes, and refuses a misspelt option", () => {
    const validate = new Ajv({ strict: false }).compile(
      JSON.parse(readFileSync("rules/config.schema.json", "utf8")),
    );
    expect(validate(parse(config))).toBe(true);
    expect(validate(parse("rules: { token-budget: { maxx: 1 } }"))).toBe(false);
    expect(validate(parse("mod: observe"))).toBe(false);
  });
});
