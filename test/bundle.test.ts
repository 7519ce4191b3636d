import { expect, test } from "vitest";
import { bad, GOOD, REPORT, setUp, source } from "./github/support.js";
import { runAction } from "./support/action.js";
import { temporaryRepository } from "./support/cli.js";

// Other tests run the source. These show that the build, which loads each command's code apart, does the same.

const FILES = { "src/pay.ts": source("pay"), ...bad() };

test.each([
  ...["text", "json", "sarif", "github", "markdown"].map((format) => [["check", "--format", format], 1]),
  [["check", "--kind", "reprot", REPORT], 2],
  [["explain", "summary-length"], 0],
  [["new", "delegation"], 0],
  [["init"], 0],
  [["replay"], 0],
  [["doctor"], 0],
  [["stats"], 0],
])("%j prints what the source does, and exits %i", async (args, code) => {
  const repository = temporaryRepository({ "README.md": "# Shop\n" });
  repository.commit(FILES);
  const expected = await repository.run(args);
  repository.git("clean", "--force", "-d");
  expect(await repository.run(args, { bundle: true })).toEqual({ ...expected, code });
});

test("diagrams are checked without the parts of Mermaid that draw them", async () => {
  const diagrams = [
    "mindmap\n  shop\n    till",
    "swimlane-beta LR\n  subgraph Till\n    a --> b\n  end",
    "---\nconfig:\n  layout: compass\n---\nflowchart LR\n  a --> b",
    "flowchart LR\n  a --> [",
  ];
  const repository = temporaryRepository({
    ".github/handoff-gate.yml": "kinds: { freeform: { rules: { mermaid: error } } }",
    "flow.md": diagrams.map((diagram) => `\`\`\`mermaid\n${diagram}\n\`\`\`\n`).join("\n"),
  });
  const { stdout } = await repository.run(["check", "--format", "json", "flow.md"], { bundle: true });
  expect(JSON.parse(stdout).files[0].findings).toMatchObject([{ rule: "mermaid", line: 25 }]);
});

test.each([false, true])(
  "the Action rejects a report and accepts its repair (Enterprise Server: %s)",
  async (ghes) => {
    const { repo } = await setUp({ ghes });
    const pull = repo.openPull({ files: bad() });
    const run = (event) => runAction(event, { bundle: true });

    expect(await run(pull.event("opened"))).toMatchObject({
      code: 1,
      outputs: { verdict: "rejected", strikes: "1" },
      log: expect.stringContaining("invented1"),
      summary: expect.stringContaining("invented1"),
    });
    pull.push(GOOD);
    expect(await run(pull.event("synchronize"))).toMatchObject({ code: 0, outputs: { verdict: "accepted" } });
    expect(pull.check("handoff-gate").conclusion).toBe("success");
  },
);
