import fc from "fast-check";
import { expect, test } from "vitest";
import { couldNotCheck } from "../../src/core/verdict.js";
import { renderLog, renderWorkflowCommands } from "../../src/render/workflow-commands.js";
import { finding, hostileVerdict, verdictWith } from "./comment-support.js";

test("errors come first, with their place escaped", () => {
  const findings = [finding({ severity: "warning" }), finding({ message: "Only 50%." })];
  const [first, second] = renderWorkflowCommands(verdictWith(findings, { path: "a,b:c.md" })).split("\n");
  expect(first).toBe(
    "::error file=a%2Cb%3Ac.md,line=3,col=5,endColumn=9,title=citation-line::Only 50%25.%0AFix: Cite a line that exists.",
  );
  expect(second).toMatch(/^::warning /);
});

test.each([
  ["observe mode", verdictWith([finding()], {}, "observe"), /^::warning /],
  ["could not check", couldNotCheck("No\nbase."), /^::error title=Could not check::No base\.\n$/],
  ["no findings", verdictWith([]), /^$/],
])("%s", (_, verdict, expected) => {
  expect(renderWorkflowCommands(verdict)).toMatch(expected);
});

test("no name or content adds a command or a property", () => {
  const annotation =
    /^::(error|warning|notice) (file=[^,:]*,line=3,col=5,endColumn=9,title=[^,:]*|title=Could not check)::/;
  fc.assert(
    fc.property(hostileVerdict, (verdict) => {
      const [commands, log] = [renderWorkflowCommands(verdict), renderLog(verdict)];
      const lines = commands.split(/[\r\n]/).slice(0, -1);
      expect(lines).toHaveLength(verdict.files[0]?.findings.length ?? 1);
      for (const line of lines) expect(line).toMatch(annotation);
      expect(log).not.toMatch(/^\s*::/m);
      expect(commands + log).not.toContain("##[");
    }),
    { seed: 1, numRuns: 1000 },
  );
});
