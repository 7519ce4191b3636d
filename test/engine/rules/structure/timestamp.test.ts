import { expect, test } from "vitest";
import { check, holding, testRule } from "../../../support/check.js";
import { asReport, generated } from "../support.js";

testRule("timestamp", asReport, [
  ...[
    "2026-03-02T10:00:00.123+05:30",
    "2026-03-02T10:00",
    "20260302T100000Z",
    "2026-11-04 09:30:00+00:00",
    "2026-11-04 09:30:00.25Z",
    "2026-11-04t09:30:00z",
    "`2028-02-29T00:00:00Z`",
  ].map((value) => ({
    name: value,
    text: generated(value),
    expected: [],
  })),
  ...[
    ["2026-03-02 10:00:00", "2026-03-02T10:00:00"],
    ["2026-03-02 10:00 UTC", "2026-03-02T10:00:00Z"],
    ["2026/03/02 10:00:05 +0200", "2026-03-02T10:00:05+02:00"],
    ["March 2nd, 2026 at 12:05 am GMT", "2026-03-02T00:05:00Z"],
    ["Mon, 2 Mar 2026 3:00 PM UTC-5", "2026-03-02T15:00:00-05:00"],
    ["Mon Mar  2 10:00:00 UTC 2026", "2026-03-02T10:00:00Z"],
    ["2026-03-02T10:00:00Z (UTC)", "2026-03-02T10:00:00Z"],
    ["2026年3月2日 10:00", "2026-03-02T10:00:00"],
    ["25.12.2026 10:00", "2026-12-25T10:00:00"],
  ].map(([from, to]) => ({
    name: from,
    text: generated(from),
    expected: [{ line: 3, column: 16, edit: { from, to } }],
  })),
  {
    name: "no such day",
    text: generated("2026-02-30T10:00:00Z"),
    expected: [{ message: holding("does not exist") }],
  },
  {
    name: "no such hour",
    text: generated("2026-03-02T25:00:00Z"),
    expected: [{ message: holding("does not exist") }],
  },
  {
    name: "no time",
    text: generated("2026-03-02"),
    expected: [{ fix: "Add the time: `2026-03-02THH:MM:SSZ`." }],
  },
  { name: "words", text: generated("yesterday"), expected: [{ fix: holding("date -u") }] },
  {
    name: "a quoted value keeps its quotes",
    text: '---\ngenerated: "2026-03-02 10:00Z"\n---\n',
    expected: [{ edit: { line: 2, column: 13, from: "2026-03-02 10:00Z" } }],
  },
]);

test.each([
  "01/02/2026 10:00",
  "2026-03-02 10:00 IST",
  "2026-03-02",
  "around 2026-03-02 10:00",
  "2026-03-02 13:15 AM",
  "2026-03-02 09:15-10:30",
  "2026年3月2日 下午3:15",
  "2026-03-02 10:00 (second try)",
])("the time %s has no one right repair", async (value) => {
  const [finding] = (await check(generated(value), asReport)).findings;
  expect(finding.rule).toBe("timestamp");
  expect(finding.edit).toBeUndefined();
});
