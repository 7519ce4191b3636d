import { holding, testRule } from "../../support/check.js";

const asserting = (that, lets = {}) => ({
  config: JSON.stringify({ kinds: { job: { rules: { probe: { use: "assert", that, let: lets } } } } }),
});
const TEXT = "items:\n  - { name: a, size: 1 }\n  - { name: b }\ncount: many\n";
const sizeIsMissing = [{ line: 3, message: holding("`items[1].size` is missing") }];

testRule(
  "probe",
  { kind: "job", path: "job.yml" },
  [
    { name: "a key that one item of a macro lacks", ...asserting("doc.items.all(i, i.size > 0)") },
    { name: "the same through a name", ...asserting("fine", { fine: "doc.items.all(i, i.size > 0)" }) },
    { name: "a key that is worked out", ...asserting("doc.items[1]['si' + 'ze'] > 0") },
    { name: "a key after an optional one", ...asserting("has(doc.other) || doc.items[1].size > 0") },
    { name: "a key behind `byName`", ...asserting("byName(doc.items).b.size > 0") },
  ].map((each) => ({ ...each, text: TEXT, expected: sizeIsMissing })),
);

testRule("probe", { kind: "job", path: "job.yml" }, [
  {
    name: "a typed accessor takes another type as absent",
    text: TEXT,
    expected: [],
    ...asserting(
      "numberAt(doc, 'count') == null && textAt(doc, 'items') == null && listAt(doc, 'count') == [] && size(mapAt(doc, 'items')) == 0",
    ),
  },
  {
    name: "a typed accessor gives its own type, and its place",
    text: TEXT,
    expected: [{ line: 2, message: holding("is not true") }],
    ...asserting("numberAt(doc.items[0], 'size') > 1"),
  },
]);
