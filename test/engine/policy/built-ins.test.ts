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
