import { expect, test } from "vitest";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { CONFIG_PATH } from "../../../src/engine/config/config-schema.js";
import { Policy } from "../../../src/engine/policy/policy.js";
import { check, untimed } from "../../support/check.js";

const load = (config) => Policy.load(memorySnapshot({ [CONFIG_PATH]: config }), untimed);
const rulesOf = ({ findings }) => findings.map(({ rule, severity }) => `${rule} ${severity}`);

test("a config's settings under one of the first names still adjust the built-in", async () => {
  const config = `
documents: [{ files: notes/**, kind: thoughts-research }]
kinds: { thoughts-research: { description: Ours., rules: { required-fields: { fields: [owner] } } } }`;
  expect((await load(config)).builtInKind("thoughts-research").name).toBe("thoughts-research");
  expect(rulesOf(await check("# A\n", { path: "notes/a.md", config }))).toEqual(["required-fields warning"]);
});

test("a config's own kind keeps its meaning, and the built-in of that name steps aside", async () => {
  const config = `
documents: [{ files: notes/**, kind: openspec-proposal }]
kinds: { openspec-proposal: { rules: { required-fields: { fields: [Owner] } } } }`;
  expect(rulesOf(await check("# A\n", { path: "notes/a.md", config }))).toEqual(["required-fields error"]);
  const builtIn = await check("# A\n", { path: "openspec/changes/a/proposal.md", config });
  expect([builtIn.kind, rulesOf(builtIn)]).toEqual([
    "builtin-openspec-proposal",
    ["required-sections warning"],
  ]);
  expect((await load(config)).builtInKind("openspec-proposal").name).toBe("builtin-openspec-proposal");
});

test("the built-ins that extend it do not take on its rules", async () => {
  const config = "kinds: { toolkit: { extends: report } }";
  expect((await check("# A\n", { path: ".kiro/specs/a/tasks.md", config })).findings).toEqual([]);
});

test("settings alone adjust a newer built-in", async () => {
  const config = "kinds: { openspec-proposal: { rules: { required-sections: off } } }";
  const result = await check("# A\n", { path: "openspec/changes/a/proposal.md", config });
  expect(result).toMatchObject({ kind: "openspec-proposal", findings: [] });
});

test("a kind that only resembles a newer built-in still loads", async () => {
  await expect(
    load("kinds: { toolkits: { rules: { required-fields: { fields: [Owner] } } } }"),
  ).resolves.toBeDefined();
  await expect(load("kinds: { gsd-sumary: { rules: { secret: warning } } }")).rejects.toThrow(
    "`gsd-summary`",
  );
});
