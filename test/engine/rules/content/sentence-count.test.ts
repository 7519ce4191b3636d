import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const counting = (options) => withRule("sentence-count", { value: "doc.reason", max: 2, ...options });

testRule("sentence-count", { ...counting(), path: "job.yml" }, [
  { name: "at the limit, with a version", text: "reason: Search is slow. v2.1 adds a cache.", expected: [] },
  { name: "wrapped lines", text: "reason: |\n  Search\n  is slow. We add\n  a cache.", expected: [] },
  {
    name: "too many",
    text: "reason: It is slow. We cache. It helps. We ship.",
    expected: [
      { column: 9, measure: 2, message: holding("has 4 sentences"), fix: "Write 1 to 2 sentences." },
    ],
  },
  { name: "none", text: 'reason: ""', expected: [{ measure: 1 }] },
  {
    name: "an exact number",
    ...counting({ min: 2 }),
    text: "reason: It is slow.",
    expected: [{ fix: "Write 2 sentences." }],
  },
]);
