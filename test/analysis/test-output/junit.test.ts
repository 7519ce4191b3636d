import { expect, test } from "vitest";
import { readJunit } from "../../../src/analysis/test-output/junit.js";
import { fixture } from "./support.js";

test.each(["vitest", "node", "pytest", "maven", "gradle"])("%s's report", (name) => {
  const { passed, failed, skipped } = readJunit(fixture(`${name}.xml`));
  expect([passed.length, skipped.length]).toEqual([2, 1]);
  expect(failed).toMatchObject([{ name: expect.stringMatching(/never.?doubles.?a.?refund/i) }]);
});

test("cases are counted in nested suites, whatever the totals say", () => {
  const xml = `<testsuites tests="47" failures="0"><testsuite><testsuite>
    <testcase name="a"><error/></testcase><testcase name="b"><flakyFailure/></testcase>
  </testsuite></testsuite></testsuites>`;
  expect(readJunit(xml)).toMatchObject({ passed: [{ name: "b" }], failed: [{ name: "a" }] });
});

test.each([
  ["an empty file", ""],
  ["a file that was cut short", '<testsuite><testcase name="a"/>'],
  ["other XML", "<coverage/>"],
  ["a declared entity", '<!DOCTYPE a [<!ENTITY e "text">]><testsuite><testcase name="&e;"/></testsuite>'],
])("%s is refused", (_name, xml) => {
  expect(() => readJunit(xml)).toThrow(/root|unclosed|testsuite|entity/);
});
