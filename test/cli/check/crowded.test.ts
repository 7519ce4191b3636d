import { expect, test } from "vitest";
import { verdictOf } from "../../../src/core/verdict.js";
import { wholeFileFinding } from "../../../src/engine/gate/findings.js";
import { renderTerminal } from "../../../src/render/terminal.js";

test.each([
  [undefined, "… and 800 more; --format json lists all.\n\nRejected: 1 file, 1,000 errors.\n"],
  [50, "… and 850 more; --format json lists 1,000.\n\nRejected: 1 file, 1,000 errors, 50 more not listed.\n"],
])(
  "the terminal counts what it leaves out, with %s findings omitted before it",
  (omittedFindings, ending) => {
    const findings = Array.from({ length: 1000 }, () => wholeFileFinding("title", "No title.", "Add one."));
    const file = {
      path: "a.md",
      kind: "report",
      tokens: 1,
      contentHash: "",
      findings,
      omittedFindings,
      citations: [],
      claims: [],
    };
    expect(renderTerminal(verdictOf([file], "enforce")).slice(-ending.length)).toBe(ending);
  },
);
