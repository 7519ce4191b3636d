import { expect, test } from "vitest";
import { check, holding } from "../../support/check.js";

async function findingsOf(rule, text, { definition = {}, ...options } = {} as Record<string, unknown>) {
  const config = JSON.stringify({
    kinds: { job: { rules: { mine: { use: "assert", ...rule } }, ...(definition as object) } },
  });
  return (await check(text, { kind: "job", path: "jobs/a.yml", config, ...options })).findings;
}

const DATA = `n: 3
ratio: 0.5
name: Night Run
none: null
constructor: x
tags: [a, b]
steps: [{ name: read, cost: 0.1 }, { name: send, cost: 0.2 }]
left: { p: 1, q: text }
right: { q: text, p: 1 }
`;

test.each([
  "doc.n == 3 && doc.n + 1 == 4 && 2 * doc.ratio == 1 && doc.n / 2 == 1.5 && doc.n % 2 == 1",
  "!has(doc.none) && !has(doc.toString) && doc.constructor == 'x'",
  "doc.left == doc.right && doc.n in [1, 3] && !(doc.name in [1, 3])",
  "filled(doc.tags) && !filled(doc.?gone) && !filled(' ') && !filled({}) && !filled(false)",
  "normal(' Night_run! ') == 'night run'",
  "dig(doc, 'steps.1.name') == 'send' && dig(doc, 'left.gone.deeper') == null",
  "byName(doc.steps).send.cost == 0.2 && 'a' in byName(doc.tags) && 'p' in byName(doc.left)",
  "doc.steps.map(step, step.cost).sum() == 0.3",
  "[doc.tags, ['c']].flatten().startsWith(['a', 'b']) && !doc.tags.startsWith(['b'])",
  "doc.name.findAll('(n)[ig]') == ['N'] && doc.name.findPhrase(['nigh', 'run']) == 'Run'",
  "seconds('1970-01-01T01:01:00+01:00') == 60 && seconds('1970-01-01T00:01') == 60 && seconds('soon') == null",
  "file.path == pathOf(doc) && fields.name == 'Night Run' && file.text.startsWith('n: 3')",
  "files['notes.md'].rows[0].nodeid == '7' && files['/top.json'].doc.a == 1 && !('gone.md' in files)",
  "!('../../top.json' in files)",
])("%s", async (that) => {
  const files = { "jobs/notes.md": "| Node ID |\n|---|\n| **7** |", "top.json": '{ "a": 1 }' };
  expect(await findingsOf({ that }, DATA, { files })).toEqual([]);
  expect(await findingsOf({ that: `!(${that})` }, DATA, { files })).toMatchObject([
    { message: holding("is not true") },
  ]);
});

// biome-ignore format: a table
test.each<[string, object, string[]]>([
  ["the first value that it reads", { that: "1 > doc.ratio * doc.n" }, ["2:8"]],
  ["`at`", { that: "false", at: "doc.steps[1].cost" }, ["7:56"]],
  ["the key of a list", { that: "size(doc.tags) > 2" }, ["6:1"]],
  ["the map that lacks a key", { that: "filled(doc.left.?r)" }, ["8:1"]],
  ["each item", { for: { tag: "doc.tags" }, that: "false" }, ["6:8", "6:11"]],
  ["an item of a filtered list", { for: { step: "doc.steps.filter(s, s.cost > 0.1)" }, that: "step.name == ''" }, ["7:44"]],
  ["nested loops", { for: { step: "doc.steps", key: "step" }, if: "key == 'cost'", that: "step[key] > 1" }, ["7:29", "7:56"]],
  ["through `let`", { let: { title: "doc.?title.or(doc.?name).value()", short: "size(title) < 3" }, that: "short" }, ["3:7"]],
])("a finding points at %s", async (_, rule, places) => {
  expect((await findingsOf(rule, DATA)).map(({ line, column }) => `${line}:${column}`)).toEqual(places);
});

test("values in a message are quoted, and never evaluated", async () => {
  const rule = { that: "false", message: "{{ doc.a }}, {{ doc.b }}, {{ most }} and {{ [] }}." };
  const found = await findingsOf(rule, "a: 'x `y` {{ 1 }}'\nb: [p, q]", {
    definition: { constants: { most: 1200 } },
  });
  expect(found).toMatchObject([{ message: "`x 'y' {{ 1 }}`, `p` and `q`, 1,200 and none." }]);
});

const withSchema = (rules = {}) => ({
  definition: {
    schema: "job.json",
    rules: { mine: { use: "assert", that: "doc.n > 1 && doc.m > 1" }, ...rules },
  },
  files: {
    "job.json":
      '{ "required": ["n"], "properties": { "n": { "type": "number" }, "z": { "type": "number" } } }',
  },
});

// biome-ignore format: a table
test.each<[string, string, object, string[]]>([
  ["a value that the schema rejects", "{ n: x, m: 2 }", withSchema(), ["schema"]],
  ["a key that the schema misses", "{ m: 2 }", withSchema(), ["schema"]],
  ["another value that the schema rejects", "{ n: 0, m: 2, z: x }", withSchema(), ["mine", "schema"]],
  ["a value that the schema only warns of", "{ n: x, m: 2 }", withSchema({ schema: "warning" }), ["mine", "schema"]],
  ["a key that no schema asks for", "{ n: 2 }", withSchema(), ["mine"]],
  ["a type that no schema asks for", "{ n: 2, m: x }", withSchema(), ["mine"]],
])("reading %s", async (_, text, options, rules) => {
  expect((await findingsOf({}, text, { ...options })).map(({ rule }) => rule)).toEqual(rules);
});

test.each([
  ["doc.a.b > 1", "`a.b` is missing"],
  ["doc.a", "not true or false"],
  ["doc.a + 1 > 0", "cannot be evaluated"],
])("%s has no answer, and says so", async (that, message) => {
  expect(await findingsOf({ that }, "a: {}")).toMatchObject([
    { severity: "error", message: holding(message) },
  ]);
});

// biome-ignore format: a table
test.each<[object, string, string[]]>([
  [{ that: "doc.n > 1 && doc.name > 1" }, "where `name` is the text `Night Run`:", ["3:7"]],
  [{ that: "doc.n < doc.left.q" }, "where `n` is `3` and `left.q` is the text `text`:", ["8:18"]],
  [{ that: "size(doc.n) > 0" }, "where `n` is `3`:", ["1:4"]],
  [{ that: "doc.n.startsWith('a')" }, "where `n` is `3`:", ["1:4"]],
  [{ let: { most: "doc.tags" }, that: "most < 2" }, "where `tags` is a list of 2 items:", ["6:1"]],
  [{ for: { step: "doc.steps" }, that: "step.name > 1" }, "].name` is", ["7:17", "7:44"]],
  [{ that: "doc.tags.all(tag, tag > 1)" }, "cannot be evaluated:", ["1:1"]],
])("%j names a value of the wrong type", async (rule, message, places) => {
  const found = await findingsOf(rule, DATA);
  expect(found.map(({ line, column }) => `${line}:${column}`)).toEqual(places);
  expect(found).toMatchObject(places.map(() => ({ message: holding(message) })));
});

// biome-ignore format: a table
test.each<[string, object, string | undefined, object[]]>([
  ["blocks", {}, "stage: live", [{ severity: "error", message: "`stage` is missing, and it was `live`." }]],
  ["passes where a move back would", { "back-if": "true" }, "stage: live", []],
  ["passes if it had none before", {}, "n: 2", []],
  ["passes if it is new", {}, undefined, []],
])("a document with no stage %s", async (_, options, base, expected) => {
  const rule = { use: "stage-order", stages: ["canary", "live"], ...options };
  expect(await findingsOf(rule, "n: 1", { base })).toMatchObject(expected);
});

// biome-ignore format: a table
test.each<[string, string | undefined, object[]]>([
  ["is skipped with no earlier version", undefined, []],
  ["passes", "n: 1", []],
  ["blocks", "n: 3", [{ severity: "error" }]],
  ["says so if the base lacks the value", "m: 3", [{ severity: "notice", message: holding("earlier version, `n` is missing") }]],
  ["says so if the base does not parse", "n: [", [{ severity: "notice" }]],
])("a comparison with the base %s", async (_, base, expected) => {
  expect(await findingsOf({ that: "doc.n >= base.n" }, "n: 2", { base })).toMatchObject(expected);
});

test("a fault that the file already had is excused, unless its text changes", async () => {
  const rule = { that: "doc.owner == 'ops'" };
  expect(await findingsOf(rule, "owner: a\nn: 1", { base: "owner: a" })).toMatchObject([
    { severity: "notice" },
  ]);
  expect(await findingsOf(rule, "owner: b", { base: "owner: a" })).toMatchObject([{ severity: "error" }]);
});

test("siblings are the other readable documents in the folder and the group", async () => {
  const files = {
    "jobs/b.json": '{ "team": "x" }',
    "jobs/c.yml": "team: y",
    "jobs/d.yml": "team: [",
    "jobs/e.yml": "other: 1",
    "jobs/old/f.yml": "team: x",
  };
  const rule = { group: "doc.team", that: "false", message: "{{ siblings.map(s, pathOf(s)) }}" };
  expect(await findingsOf(rule, "team: x", { files })).toMatchObject([{ message: "`jobs/b.json`" }]);
  expect(await findingsOf(rule, "other: 1", { files })).toMatchObject([
    { message: holding("`team` is missing") },
  ]);
});

// biome-ignore format: a table
test.each<[object, string]>([
  [{ that: "doc.a >" }, "is not valid"],
  [{ that: "1 + 'a' == 2" }, "no such overload"],
  [{ that: "lenght(doc.a) > 1" }, "lenght"],
  [{ that: "doc.a.matches('(')" }, "Invalid regular expression"],
  [{ that: "dco.a" }, "Unknown variable `dco`. Did you mean `doc`?"],
  [{ that: "true", message: "{{ nope }}" }, "Unknown variable `nope`"],
  [{ that: "'a' in reached" }, "Unknown variable `reached`"],
  [{ that: "true", for: { a: "b", b: "doc.list" } }, "Unknown variable `b`"],
  [{ that: "a", let: { a: "b", b: "a" } }, "in terms of itself"],
  [{ that: "true", for: { type: "doc.list" } }, "reserves"],
  [{ that: "true", group: "size(siblings)" }, "cannot read them"],
  [{}, "`that` is missing"],
])("%j is the config's error", async (rule, message) => {
  await expect(findingsOf(rule, "a: 1")).rejects.toThrow(message);
});

test("every built-in expression passes the checks that a config's must", async () => {
  const kinds = [
    "agent-handoff",
    "run-state",
    "phase-handoff",
    "skill-handoff",
    "delegation",
    "judge-state",
    "judge-verdict",
  ];
  const config = JSON.stringify({
    kinds: Object.fromEntries(kinds.map((kind) => [kind, { constants: {} }])),
  });
  expect((await check("Text.", { config })).findings).toEqual([]);
});
