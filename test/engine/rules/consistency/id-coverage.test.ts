import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const covering = withRule("id-coverage", {
  source: "needs.md",
  ids: "R-\\d+",
  levels: { MUST: 100, SHOULD: 50 },
});
const needs = (text) => ({ "needs.md": text });
const files = needs("- R-1 (MUST): Sign in.\n- R-2 (SHOULD): Search.\n- R-3 (SHOULD): Sort.");
const misses = (subject) => [{ severity: "error", subject, measure: 1 }];

testRule("id-coverage", { ...covering, files }, [
  { name: "enough of each level", text: "R-1 and R-3.", expected: [] },
  {
    name: "a needed item left out",
    text: "R-2.",
    expected: [{ subject: "MUST", fix: "Cover `R-1`, by id." }],
  },
  { name: "too few of a level", text: "R-1.", expected: [{ fix: holding("at least 1 of `R-2` and `R-3`") }] },
  { name: "a longer id, and a comment", text: "R-10 and R-2. <!-- R-1 -->", expected: misses("MUST") },
  {
    name: "levels in a table",
    files: needs("| ID | Level |\n|-|-|\n| R-1 | Must |"),
    text: "None.",
    expected: misses("MUST"),
  },
  {
    name: "levels as headings",
    files: needs("## Should\n\n- R-1: Sort."),
    text: "None.",
    expected: misses("SHOULD"),
  },
  {
    name: "a level as a word of a sentence",
    files: needs("- R-1: Users must sign in."),
    text: "None.",
    expected: [{ severity: "notice", message: holding("lists nothing") }],
  },
  {
    name: "no list",
    files: {},
    text: "None.",
    expected: [{ severity: "notice", message: holding("no such") }],
  },
]);
