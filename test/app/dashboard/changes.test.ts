import { expect, test } from "vitest";
import { changesBetween } from "../../../src/app/dashboard/changes.js";

/** Each error is `rule:line`. */
function version(names, rest = {}) {
  const errors = names.map((key) => ({ key, rule: key.split(":")[0], line: Number(key.split(":")[1]) }));
  const rules = [...new Set(errors.map(({ rule }) => rule))];
  return { kind: "report", contentHash: names.join(), rules, errors, errorCount: errors.length, ...rest };
}
const withdrawn = [{ rule: "a", line: 1, text: "It works" }];

test.each([
  [
    "one error for another of its rule",
    version(["a:1", "b:2"]),
    version(["a:3", "b:2"]),
    "fixed a, broke a, still b",
  ],
  ["a statement taken back", version(["a:1", "a:2"]), version([], { withdrawn }), "fixed a, withdrew a"],
  ["one taken back earlier", version([], { withdrawn }), version([], { withdrawn }), ""],
  ["a hidden error", version(["a:1"]), version(["evidence-dropped:1"]), "dropped a, broke evidence-dropped"],
  ["a waiver", version(["a:1"]), version([], { contentHash: "a:1", waived: 1 }), "waived a"],
  [
    "a deletion",
    version(["a:1"]),
    version(["withdrawn:1"], { contentHash: "withdrawn" }),
    "withdrew withdrawn",
  ],
  ["a reverted document", version(["a:1"]), undefined, "withdrew a"],
  ["a reverted config", version(["a:1"], { kind: "config", documentSource: "config" }), undefined, "fixed a"],
  ["a reverted config of the first release", version(["a:1"], { kind: "config" }), undefined, "fixed a"],
  [
    "a reverted document of a kind named config",
    version(["a:1"], { kind: "config", documentSource: "file" }),
    undefined,
    "withdrew a",
  ],
  ["a list that was cut short", version(["a:1"]), version(["a:2"], { errorCount: 30 }), "broke a"],
  ["a record of the first release", { rules: ["a", "b"] }, version(["a:1"]), "fixed b, still a"],
])("%s", (_, before, now, expected) => {
  const changes = changesBetween(before, now).map(({ is, rule }) => `${is} ${rule}`);
  expect(changes.join(", ")).toBe(expected);
});
