import { expect, test } from "vitest";
import { changeOf } from "../../src/core/change.js";
import { Source } from "../../src/core/source.js";

const documentOf = (text) => ({ source: new Source(text) });

test.each([
  ["with no earlier version, every line", undefined, "a\nb", ["a", "b"]],
  ["an added line", "a\nc", "a\nb\nc", ["b"]],
  ["a box that was ticked", "- [ ] a\n- [ ] b", "- [x] a\n- [ ] b", ["- [x] a"]],
  ["a second copy", "a\nb", "a\nb\na", ["a"]],
  ["no line that moved or was indented", "a\nb", "b\n  a", []],
])("new is %s", (_, before, after, expected) => {
  const change = changeOf(documentOf(after), before && documentOf(before));
  const lines = [...after.matchAll(/.+/g)].filter(({ index, 0: line }) =>
    change.isNew({ start: index, end: index + line.length }),
  );
  expect(lines.map(([line]) => line)).toEqual(expected);
});

test("a span is new if any of its lines is, and ends before the line that follows it", () => {
  const change = changeOf(documentOf("a\nb\nc\n"), documentOf("a\nb\n"));
  expect([change.isNew({ start: 0, end: 4 }), change.isNew({ start: 0, end: 5 })]).toEqual([false, true]);
});
