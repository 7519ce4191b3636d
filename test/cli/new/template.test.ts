import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { templateOf } from "../../../src/cli/new/template.js";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { kindNames } from "../../../src/engine/policy/kinds.js";
import { Policy } from "../../../src/engine/policy/policy.js";
import { checkText } from "../../../src/index.js";
import { untimed } from "../../support/check.js";
import { temporaryFolder } from "../../support/cli.js";
import { adopt, CONFIG, note, several } from "../init/support.js";

const BLANK = /\{([\p{L}][^{}\n"]*)\}/gu;

/** What an agent would write for a blank, going only by its hint. */
const ANSWERS = [
  [/timestamp/, "2026-03-02T10:00:00Z"],
  [/two or three sentences/, "Coupons now expire. The tests cover it."],
  [
    /action verb/,
    "Add an index on the expiry date in the coupon table, because each checkout now filters all coupons by it.",
  ],
  [/file path with a colon/, "src/pay.ts:1"],
  [/path from the root/, "src/pay.ts"],
  [/agent that takes/, "backend"],
  [/^the checkpoint/, "stage_3j"],
  [/^the verdict/, "pass"],
  [/^the cycle/, "1"],
  [/a slash/, "1/1"],
  [/^one of (\w+)/, "$1"],
  [/^(\w+)(?:, \w+)* or \w+$/, "$1"],
  [/./, "Refuse a coupon after its last day"],
];

const filledIn = (template) =>
  template
    .replace(/"\{[^"]*without quotes\}"/g, "3")
    .replace(/"\{true or false\}"/g, "true")
    .replace(BLANK, (_, hint) => {
      const [pattern, answer] = ANSWERS.find(([candidate]) => candidate.test(hint));
      return answer === "$1" ? pattern.exec(hint)[1] : answer;
    });

async function errorsIn(text, options) {
  const { files, error } = await checkText(text, options);
  return (
    error ?? files[0].findings.filter(({ severity }) => severity === "error").map(({ message }) => message)
  );
}

const repository = (files = {}) =>
  temporaryFolder({ "src/pay.ts": "export const pay = 1;\n", ...files }).root;

describe.each(kindNames({}))("the template of %s", (kind) => {
  test("passes once it is filled in", async () => {
    const cwd = repository();
    expect(await errorsIn(filledIn(await templateOf(kind, { cwd })), { cwd, kind })).toEqual([]);
  });
});

const defaults = await Policy.load(memorySnapshot({}), untimed);

test.each(kindNames({}).filter((kind) => !defaults.isLoose(kind)))(
  "the template of %s does not pass as it is",
  async (kind) => {
    const cwd = repository();
    expect(await errorsIn(await templateOf(kind, { cwd }), { cwd, kind })).not.toHaveLength(0);
  },
);

const schema = JSON.stringify({
  type: "object",
  required: ["version", "stage", "owner", "steps", "retries", "isLive"],
  properties: {
    version: { const: 2 },
    stage: { enum: ["canary", "full"] },
    owner: { $ref: "#/definitions/person" },
    steps: { type: "array", minItems: 1, items: { type: "string" } },
    retries: { type: "integer" },
    isLive: { type: "boolean" },
    notes: { type: "string" },
  },
  definitions: { person: { allOf: [{ type: "object", required: ["name"] }] } },
});
const own = (definition, glob = "") =>
  `${glob ? `documents: [{ files: "${glob}", kind: own }]\n` : ""}kinds:\n  own: ${definition}\n`;

test.each([
  {
    name: "fields and sections",
    config: own(
      "{ rules: { required-fields: { fields: [Owner, [git_commit, sha], 'a: b'] }, required-sections: { sections: [Risks], main: true } } }",
    ),
    holds: ["git_commit:", "**Owner**: {Owner}", "## Risks", "## Details"],
  },
  {
    name: "a time field",
    config: own("{ rules: { required-fields: { fields: [When] }, timestamp: { fields: [When] } } }"),
    holds: ["**When**: {timestamp}"],
  },
  {
    name: "a report with another section",
    config: own(
      "{ extends: report, rules: { required-sections: { sections: [Summary, Risks, Recommendations, Evidence] } } }",
    ),
    holds: ["## Risks", "1. [P1]", "**Generated**"],
  },
  {
    name: "a report with a larger budget",
    config: own("{ extends: report, rules: { token-budget: { max: 4000 } } }"),
    holds: ["## Findings"],
  },
  {
    name: "required text",
    config: own("{ rules: { sign: { use: required-text, pattern: 'Signed:', example: 'Signed: a name' } } }"),
    holds: ["Signed: a name"],
  },
  { name: "nothing", config: own("{}"), holds: ["# {title}"] },
  {
    name: "a schema",
    config: own("{ schema: deploy.json }"),
    path: "a.yml",
    holds: ["version: 2", "one of canary, full"],
  },
  {
    name: "a schema on JSON paths",
    config: own("{ schema: deploy.json }", "deploys/*.json"),
    path: "a.json",
    holds: ['"version": 2'],
  },
  {
    name: "a schema on Markdown paths",
    config: own("{ schema: deploy.json }", "deploys/*.md"),
    holds: ["---\nversion: 2"],
  },
  {
    name: "a built-in data kind with a schema added",
    config: own("{ extends: delegation, schema: deploy.json }"),
    path: "a.yml",
    holds: ["agent_name", "retries"],
  },
  {
    name: "data fields",
    config: own(
      "{ extends: freeform, rules: { required-fields: { fields: [ticket] } } }",
      "state/*.{yml,yaml}",
    ),
    path: "a.yml",
    holds: ['ticket: "{ticket}"'],
  },
])("a config's kind with $name gets a template that passes", async ({ config, path, holds }) => {
  const cwd = repository({ [CONFIG]: config, "deploy.json": schema });
  const template = await templateOf("own", { cwd });
  for (const text of holds) expect(template).toContain(text);
  expect(await errorsIn(filledIn(template), { cwd, kind: "own", path })).toEqual([]);
});

test("a config's change to a built-in kind reaches its template", async () => {
  const cwd = repository({
    [CONFIG]: "kinds: { report: { rules: { required-fields: { fields: [Ticket] } } } }\n",
  });
  const template = await templateOf("report", { cwd });
  expect(template).toContain("**Ticket**");
  expect(template).not.toContain("**Agent**");
});

test("a kind's own template is printed as it is", async () => {
  const config = own(
    "{ extends: report, template: ours.md, rules: { required-fields: { fields: [Ticket] } } }",
  );
  expect(await templateOf("own", { cwd: repository({ [CONFIG]: config, "ours.md": "# Ours\n" }) })).toBe(
    "# Ours\n",
  );
});

test("a schema that holds itself ends", async () => {
  const tree = {
    type: "object",
    required: ["left", "right"],
    properties: { left: { $ref: "#" }, right: { $ref: "#" } },
  };
  const cwd = repository({ [CONFIG]: own("{ schema: tree.json }"), "tree.json": JSON.stringify(tree) });
  expect(Object.keys(parse(await templateOf("own", { cwd })))).toEqual(["left", "right"]);
});

test("a derived kind's template passes once filled in, and not before", async () => {
  const { root: cwd, findings } = await adopt(several("handoffs/%.md", note(["Step 1", "None"])));
  const template = await templateOf("team-handoff", { cwd });
  expect(await findings("handoffs/new.md", filledIn(template))).toEqual([]);
  expect(await findings("handoffs/new.md", template)).toEqual(Array(5).fill("error placeholder"));
});

test("the command prints a template, or the kinds that there are", async () => {
  const { run } = temporaryFolder();
  expect(await run(["new", "report"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("## Evidence"),
  });
  expect(await run(["new", "reprot"])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("`report`?"),
  });
});
