import { SaxesParser } from "saxes";
import type { TestName } from "./run.js";

export type Cases = Record<"passed" | "failed" | "skipped", TestName[]>;

const MARKS: Record<string, keyof Cases | undefined> = {
  failure: "failed",
  error: "failed",
  skipped: "skipped",
};
const ROOTS = ["testsuites", "testsuite"];

/**
 * The test cases of a JUnit XML report. The cases are counted, as the totals on suites are often wrong.
 * Throws if it is no such report. The parser expands no entity that a document declares.
 */
export function readJunit(xml: string): Cases {
  const cases: Cases = { passed: [], failed: [], skipped: [] };
  const parser = new SaxesParser();
  let hasRoot = false;
  let open: { test: TestName; outcome: keyof Cases } | undefined;
  parser.on("opentag", ({ name, attributes }) => {
    if (!hasRoot && !ROOTS.includes(name))
      throw new Error("It does not start with `<testsuites>` or `<testsuite>`.");
    hasRoot = true;
    if (name === "testcase")
      open = {
        test: { name: attributes.name, file: attributes.classname ?? attributes.file },
        outcome: "passed",
      };
    // A test that is marked as still to do is both skipped and failed, and fails no run.
    else if (open && open.outcome !== "skipped" && Object.hasOwn(MARKS, name))
      open.outcome = MARKS[name] ?? open.outcome;
  });
  parser.on("closetag", ({ name }) => {
    if (name !== "testcase" || !open) return;
    cases[open.outcome].push(open.test);
    open = undefined;
  });
  parser.write(xml.trimStart()).close();
  return cases;
}
