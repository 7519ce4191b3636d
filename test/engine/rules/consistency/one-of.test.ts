import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const teams = (options) =>
  withRule("one-of", { value: "doc.team", values: ["search", "front end"], ...options });

testRule("one-of", { ...teams(), path: "job.yml" }, [
  { name: "another letter case", text: "team: SEARCH", expected: [] },
  {
    name: "a near miss",
    text: "team: serch",
    expected: [
      { line: 1, column: 7, message: holding("Did you mean `search`?"), fix: holding("`front end`") },
    ],
  },
  { name: "an empty value", text: 'team: ""', expected: [{ message: holding("has no value") }] },
  { name: "other punctuation", text: "team: front-end", expected: [{ severity: "error" }] },
  { name: "other punctuation, when loose", ...teams({ loose: true }), text: "team: front-end", expected: [] },
  {
    name: "names from the document, and a reason",
    ...teams({ values: "{{ doc.teams }}", because: "Only listed teams deploy." }),
    text: "teams: [mail]\nteam: search",
    expected: [{ line: 2, message: holding("Only listed teams deploy."), fix: "Use `mail`." }],
  },
  {
    name: "no names at all",
    ...teams({ values: "{{ doc.teams }}" }),
    text: "teams: []\nteam: search",
    expected: [{ fix: holding("Remove it") }],
  },
]);
