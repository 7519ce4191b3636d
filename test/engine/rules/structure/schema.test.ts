import { createServer } from "node:http";
import packFiles from "virtual:pack-files";
import { Ajv } from "ajv";
import { expect, onTestFinished, test } from "vitest";
import { check, holding, impatient } from "../../../support/check.js";

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const config = "kinds: { deploy: { schema: schemas/deploy.json } }";

async function faults(schema, text, { files = {}, ...options } = {} as Record<string, object | string>) {
  const all = Object.entries({ "schemas/deploy.json": schema, ...(files as object) });
  const { findings } = await check(text, {
    kind: "deploy",
    path: "deploy.yml",
    config,
    files: Object.fromEntries(
      all.map(([path, content]) => [path, typeof content === "string" ? content : JSON.stringify(content)]),
    ),
    ...options,
  });
  return findings.map(({ line, column, message, fix }) => `${line}:${column} ${message} ${fix}`);
}

const at = (schema) => ({ properties: { a: schema } });
const named = { required: ["region"], properties: { region: { enum: ["europe", "asia"] } } };
const shapes = {
  $defs: {
    disk: { required: ["type", "size"], properties: { type: { const: "disk" }, size: { type: "integer" } } },
    link: {
      required: ["type", "url"],
      properties: { type: { const: "link" }, url: { type: "string" }, next: { $ref: "#/$defs/any" } },
    },
    any: { oneOf: [{ $ref: "#/$defs/disk" }, { $ref: "#/$defs/link" }] },
  },
  properties: { before: { type: "string" }, a: { $ref: "#/$defs/any" } },
};

// biome-ignore format: a table
test.each<[string, object, string, string[]]>([
  ["valid", named, "region: asia", []],
  ["a misspelt value", named, "x: 1\nregion: eruope", ["2:9 `region` is `eruope`. Did you mean `europe`? Use `europe` or `asia`."]],
  ["a missing key", named, "reason: none", ["1:1 `region` is missing. Add it, as `europe` or `asia`."]],
  ["a misspelt key", named, "x: 1\nregoin: asia", ["2:1 `region` is missing. Rename `regoin` to `region`."]],
  ["a misspelt key, where others are refused", { ...named, additionalProperties: false }, "Region: asia", ["1:1 `region` is missing. Rename `Region` to `region`."]],
  ["an unknown key", { properties: named.properties, unevaluatedProperties: false }, "regions: 1", ["1:1 The key `regions` is not allowed. Did you mean `region`? Remove it, or use `region`."]],
  ["an inherited name", { required: ["constructor"] }, "a: 1", ["1:1 `constructor` is missing. Add it."]],
  ["a missing key beside another word", { required: ["workflow"] }, "a: 1\nworklog: []", ["1:1 `workflow` is missing. Add it."]],
  ["formats of the schema's own", { properties: { a: { format: "semver" }, b: { format: "uint8", type: "integer" } } }, "a: x\nb: y", ["2:4 `b` is the text `y`. Use a whole number."]],
  ["a multiple of a fraction", at({ multipleOf: 0.01 }), "a: 0.07", []],
  ["no multiple of a fraction", at({ multipleOf: 0.01 }), "a: 0.075", ["1:4 `a` is `0.075`. Use a multiple of 0.01."]],
  ["keywords of the schema's own", { "x-type": 1, example: {}, comment: "", markdownDescription: "", properties: { requird: {} } }, "a: 1", []],
  ["a wrong type in a list", at({ items: { type: "integer" } }), "a:\n  - 1\n  - many", ["3:5 `a[1]` is the text `many`. Use a whole number."]],
  ["a number in quotes", at({ type: "integer" }), 'a: "3"', ["1:4 `a` is the text `3`. Use a whole number, without quotes."]],
  ["text without quotes", at({ type: "string" }), "a: 3", ["1:4 `a` is the unquoted value `3`. Use text, in quotes."]],
  ["a wrong type and value at once", at({ type: "string", enum: ["x"] }), "a: []", ["1:4 `a` is an empty list. Use `x`."]],
  ["a bound, with its description", at({ maximum: 5, description: "More would not fit." }), "a: 6", ["1:4 `a` is `6`. Use at most 5. More would not fit."]],
  ["a length", at({ minLength: 3 }), "a: é", ["1:4 `a` is 1 character long. Use text of at least 3 characters."]],
  ["text with a colon", at({ type: "string" }), "a:\n  Status: 200", ["2:3 `a` is a map. Use text. In YAML, text with a colon needs quotes."]],
  ["a format", at({ format: "date" }), "a: 2026-02-30", ["1:4 `a` is `2026-02-30`. Use a valid `date`."]],
  ["a pattern with a needless escape", at({ pattern: "^x\\_" }), "a: y", ["1:4 `a` is `y`. Use text that matches `^x\\_`."]],
  ["a value through an alias", at(named), "b: &b\n  region: mars\na: *b", ["2:11 `a.region` is `mars`. Use `europe` or `asia`."]],
  ["the wrong sort of file", { type: "object" }, "- a", ["1:1 The data is a list of 1 item. Use a map."]],
  ["alternative types", at({ anyOf: [{ type: "string" }, { type: "null" }] }), "a: [1]", ["1:4 `a` is a list of 1 item. Use text or null."]],
  ["alternative values", at({ oneOf: [{ const: "fast" }, { const: "slow" }] }), "a: fats", ["1:4 `a` is `fats`. Did you mean `fast`? Use `fast` or `slow`."]],
  ["the alternative of the same type", at({ anyOf: [{ type: "string" }, { type: "object", ...named }] }), "a: { region: mars }", ["1:14 `a.region` is `mars`. Use `europe` or `asia`."]],
  ["alternative keys", { anyOf: [{ required: ["url"] }, { required: ["path"] }] }, "a: 1", ["1:1 The data needs `url` or `path`. Add one of them."]],
  ["two alternatives at once", { oneOf: [{ required: ["a"] }, { required: ["b"] }] }, "{ a: 1, b: 2 }", ["1:1 The data is valid in more than one way. Use a value that fits only one of the schema's alternatives."]],
  ["the alternative that its tag names", shapes, "before: []\na: { type: link, next: { type: disk, size: big } }", [
    "1:9 `before` is an empty list. Use text.",
    "2:1 `a.url` is missing. Add it, as text.",
    "2:44 `a.next.size` is the text `big`. Use a whole number.",
  ]],
  ["a misspelt tag", shapes, "a: { type: dsik, size: 1 }", ["1:12 `a.type` is `dsik`. Did you mean `disk`? Use `disk` or `link`."]],
  ["no item that fits", at({ contains: { const: 1 } }), "a: [2, 3]", ['1:4 `a` is a list of 2 items. Use a list with 1 or more items that fit `{"const":1}`.']],
  ["names of keys", { propertyNames: { pattern: "^[a-z]+$" } }, "A: 1\nb: 1\nC: 1", ["1:1 The key `A` is not allowed. Name it with text that matches `^[a-z]+$`.", "3:1 The key `C` is not allowed. Name it with text that matches `^[a-z]+$`."]],
  ["a 2020-12 tuple", at({ prefixItems: [{ type: "null" }] }), "a: [x]", ["1:5 `a[0]` is the text `x`. Use null."]],
  ["a draft-07 tuple", { $schema: DRAFT_07, ...at({ items: [{ type: "null" }] }) }, "a: [x]", ["1:5 `a[0]` is the text `x`. Use null."]],
])("%s", async (_, schema, text, expected) => {
  expect(await faults(schema, text)).toEqual(expected);
});

// biome-ignore format: a table
test.each<[string, object, object]>([
  ["a file beside it", { $ref: "parts.json#/$defs/named" }, { "schemas/parts.json": { $defs: { named } } }],
  ["a chain through other folders, and YAML", { $ref: "../shared%20parts/a.yml" }, { "shared parts/a.yml": "$ref: deep/b.json", "shared parts/deep/b.json": named }],
  ["files that refer to each other", { $ref: "a.json" }, { "schemas/a.json": { ...named, additionalProperties: { $ref: "deploy.json" } } }],
  ["an address under its own $id", { $id: "https://example.com/s/deploy.json", $ref: "a.json" }, { "schemas/a.json": { $id: "https://example.com/s/a.json", ...named } }],
  ["a draft-07 file", { $ref: "a.json" }, { "schemas/a.json": { $schema: DRAFT_07, ...named } }],
])("$ref reaches %s", async (_, schema, files) => {
  expect(await faults(schema, "region: mars", { files })).toEqual([holding("Use `europe` or `asia`")]);
});

test("$ref reaches a built-in schema", async () => {
  const schema = { $ref: "builtin:orchestration/schemas/agent-handoff.json" };
  expect(await faults(schema, "from: qa")).toEqual([holding("`to` is missing")]);
});

// biome-ignore format: a table
test.each<[string, unknown, string]>([
  ["absent", undefined, "There is no schema at `schemas/deploy.json`"],
  ["not JSON", '{\n"type": "object",\n}', "`schemas/deploy.json:2`: JSON allows no trailing comma"],
  ["not a valid schema", '{\n"type": "strnig"}', "`schemas/deploy.json:2`: `type` is `strnig`. Did you mean `string`?"],
  ["of another draft", { $schema: "http://json-schema.org/draft-04/schema#" }, "Use draft-07 or 2020-12"],
  ["asynchronous", { $async: true }, "without `$async`"],
  ["with a misspelt keyword", at({ requird: ["b"] }), "`requird` does nothing. Did you mean `required`?"],
  ["with a keyword in the wrong case", at({ minlength: 2 }), "Did you mean `minLength`?"],
  ["with a bad pattern", at({ pattern: "(" }), "is broken"],
  ["endless", { $ref: "#" }, "is broken"],
  ["referring to no file", { $ref: "gone.json" }, "`schemas/gone.json` leads to no schema"],
  ["referring to no part", { $ref: "#/$defs/gone" }, "leads to no schema"],
  ["referring out of the repository", { $ref: "../../schemas/other.json" }, "leads to no schema"],
])("a schema that is %s is the config's error", async (_, schema, message) => {
  const files = { "schemas/other.json": "{}", ...(schema !== undefined && { "schemas/deploy.json": typeof schema === "string" ? schema : JSON.stringify(schema) }) };
  await expect(check("a: 1", { path: "a.yml", config, files })).rejects.toThrow(message);
});

test("a $ref is never fetched", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests && "{}")));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  onTestFinished(() => void server.close());
  const $ref = `http://127.0.0.1:${(server.address() as { port: number }).port}/a.json`;
  await expect(faults({ $ref }, "a: 1")).rejects.toThrow("Nothing is fetched over the network");
  expect(requests).toBe(0);
});

test.each([
  ["valid", "---\nregion: asia\n---\n# Notes", []],
  ["wrong", "---\nregion: mars\n---\n", [holding("2:9 `region` is `mars`")]],
  ["absent", "# Notes", [holding("no front matter")]],
  ["broken", "---\nregion: a: b\n---\n", [holding("front matter is broken")]],
])("front matter that is %s", async (_, text, expected) => {
  expect(await faults(named, text, { path: "deploy.md" })).toEqual(expected);
});

test("broken front matter blocks a kind with a schema, though it extends freeform", async () => {
  const { findings } = await check("---\nregion: a: b\n---\n", {
    kind: "deploy",
    config: "kinds: { deploy: { extends: freeform, schema: a.json } }",
    files: { "a.json": "{}" },
  });
  expect(findings).toContainEqual(expect.objectContaining({ rule: "schema", severity: "error" }));
});

test("schemas add up along extends", async () => {
  const options = { config: "kinds: { deploy: { extends: skill-handoff, schema: schemas/deploy.json } }" };
  expect(await faults(named, "a: 1", options)).toEqual(
    expect.arrayContaining([holding("`handoff` is missing"), holding("`region` is missing")]),
  );
});

test("a runaway pattern ends in a refusal", async () => {
  const options = { config: `${config}\nlimits: { file-seconds: 0.2 }`, timer: impatient };
  expect(await faults(at({ pattern: "^(a+)+$" }), `a: ${"a".repeat(60)}b`, options)).toEqual([
    holding("takes more than"),
  ]);
});

test.each(Object.keys(packFiles).filter((path) => path.includes("/schemas/")))(
  "%s is a draft-07 schema that an editor can use alone",
  (path) => {
    const validate = new Ajv({ strictTypes: false }).compile(JSON.parse(packFiles[path] ?? ""));
    expect(validate("text")).toBe(false);
  },
);

test.each([
  ['region: "Asia"', { from: '"Asia"', to: '"asia"' }],
  ["region: Aisa", undefined],
  ["a: &Asia Asia\nregion: *Asia", undefined],
])("--fix repairs only letter case, in %j", async (text, edit) => {
  const files = { "schemas/deploy.json": JSON.stringify(named) };
  const { findings } = await check(text, { kind: "deploy", path: "a.yml", config, files });
  expect(findings.map((finding) => finding.edit)).toMatchObject([edit]);
});
