import { expect, test } from "vitest";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { scorecard } from "../../../src/engine/audit/scorecard.js";
import { CONFIG_PATH } from "../../../src/engine/config/config-schema.js";
import { Policy } from "../../../src/engine/policy/policy.js";
import { untimed } from "../../support/check.js";

// Each id suggests another category than its rule has.
const CONFIG = `kinds:
  plan:
    rules:
      short: { use: token-budget, max: 100 }
      citation-of-ticket: { use: required-text, pattern: ticket, example: ticket }
      evidence-of-haste: { use: forbidden-text, pattern: asap }
`;
const policy = await Policy.load(memorySnapshot({ [CONFIG_PATH]: CONFIG }), untimed);
const attempt = {
  try: "first",
  countedAs: "qa",
  kind: "plan",
  result: "rejected",
  retry: 0,
  rules: [],
};
const totalOf = (changes) => scorecard([{ ...attempt, ...changes }], policy).total;

test.each([
  ["short", ["tokenViolations"]],
  ["citation-of-ticket", ["structuralViolations"]],
  ["evidence-of-haste", []],
  ["citation-line", ["evidence"]],
  ["unsupported-guess", []],
  ["claim-evidence", ["evidence"]],
  ["citation-since-removed", []],
])("an error of %s counts by its rule's category: %j", (rule, missed) => {
  const total = totalOf({ rules: [rule] });
  const measures = ["tokenViolations", "structuralViolations", "evidence"];
  expect(measures.filter((name) => !total[name].met)).toEqual(missed);
});
