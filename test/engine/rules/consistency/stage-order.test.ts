import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const ordered = (options) =>
  withRule("stage-order", { stages: ["draft", ["review", "test"], "live"], anytime: ["paused"], ...options });

testRule("stage-order", { ...ordered(), path: "job.yml", base: "stage: review" }, [
  { name: "a move on", text: "stage: live", expected: [] },
  { name: "a stage of the same rank", base: "stage: test", text: "stage: review", expected: [] },
  {
    name: "a move back",
    text: "stage: draft",
    expected: [{ severity: "error", column: 8, message: "The stage moved back from `review` to `draft`." }],
  },
  { name: "a deleted stage", text: "name: search", expected: [{ message: holding("is missing") }] },
  { name: "an unknown stage", text: "stage: liev", expected: [{ message: holding("Did you mean `live`?") }] },
  { name: "into a stage outside the order", text: "stage: paused", expected: [] },
  { name: "out of one", base: "stage: paused", text: "stage: draft", expected: [] },
  { name: "no earlier version", base: undefined, text: "stage: draft", expected: [] },
  {
    name: "an allowed move back",
    ...ordered({ "back-if": "doc.failed" }),
    text: "stage: draft\nfailed: true",
    expected: [],
  },
  {
    name: "a nested key",
    ...ordered({ field: "run.step" }),
    base: "run:\n  step: live",
    text: "run:\n  step: draft",
    expected: [{ line: 2, subject: "run.step" }],
  },
]);
