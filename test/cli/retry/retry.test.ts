import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { retry } from "../../../dist/index.js";
import { BAD, CONFIG, citing, GOOD, project, REPORT } from "../../hooks/stand-in.js";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";
import { report, SOURCE_FILES } from "../../support/report.js";

const different = [1, 2, 3, 4, 5].map((index) => citing(`src/missing-${index}.ts:1`));
const long = (sentences) => report({ Findings: "Memory grows with every distinct key. ".repeat(sentences) });

describe("the library's loop", () => {
  test.each([
    ["good at once", [GOOD], {}, { attempts: 1 }, "accepted"],
    ["fixed at the second attempt", [BAD, GOOD], {}, { attempts: 2 }, "accepted"],
    ["the same errors", [BAD, `${BAD}\n`], {}, { attempts: 2, gaveUp: "same-errors" }, "rejected"],
    ["new errors each time", different, {}, { attempts: 4, gaveUp: "no-retries-left" }, "rejected"],
    ["no retries", different, { retries: 0 }, { attempts: 1, gaveUp: "no-retries-left" }, "rejected"],
    ["a shrinking excess", [long(600), long(500), long(400), GOOD], {}, { attempts: 4 }, "accepted"],
    ["deleting the report", [BAD, null, GOOD], {}, { attempts: 3 }, "accepted"],
  ])("%s", async (_name, drafts, options, expected, verdict) => {
    const repository = project();
    const told = [];
    const run = ({ attempt, feedback }) => {
      told.push(feedback);
      repository.write({ [REPORT]: drafts[attempt - 1] });
    };
    expect(await retry(run, { cwd: repository.root, ...options })).toEqual({
      ...expected,
      verdict: expect.objectContaining({ verdict }),
    });
    expect(told).toEqual([
      undefined,
      ...Array(expected.attempts - 1).fill(expect.stringContaining(`${REPORT}:`)),
    ]);
  });

  test("judges what the agent wrote, committed or written again, and not what lay there", async () => {
    const repository = temporaryRepository(SOURCE_FILES);
    repository.write({ "reports/theirs.md": BAD, "reports/again.md": BAD });
    const run = () => repository.commit({ [REPORT]: BAD, "reports/again.md": BAD });
    const { verdict } = await retry(run, { cwd: repository.root, retries: 0 });
    expect(verdict.files.map(({ path }) => path)).toEqual(["reports/again.md", REPORT]);
  });

  test("does not run the agent under a broken config, and passes on the agent's own failure", async () => {
    const fail = () => Promise.reject(new Error("out of credit"));
    const broken = project({ [CONFIG]: "mood: x\n" });
    expect(await retry(fail, { cwd: broken.root })).toMatchObject({
      attempts: 0,
      verdict: { verdict: "error" },
    });
    await expect(retry(fail, { cwd: project().root })).rejects.toThrow("out of credit");
    await expect(retry(fail, { retries: -1 })).rejects.toThrow("whole number");
  });
});

describe("the command", () => {
  function scripted(drafts) {
    const { root } = temporaryFolder({
      "agent.mjs": `import fs from "node:fs";
        const { HANDOFF_GATE_ATTEMPT: attempt, HANDOFF_GATE_FEEDBACK: variable } = process.env;
        console.log(JSON.stringify({ args: process.argv.slice(2), input: fs.readFileSync(0, "utf8"), variable }));
        fs.mkdirSync("reports", { recursive: true });
        fs.writeFileSync(${JSON.stringify(REPORT)}, ${JSON.stringify(drafts)}[attempt - 1]);`,
    });
    return [process.execPath, join(root, "agent.mjs")];
  }
  const runsOf = (stdout) =>
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const finding = expect.stringContaining("[citation-line]");

  test("repeats piped input, and adds the findings to it", async () => {
    const { code, stdout } = await project().run(
      ["retry", "--", ...scripted([BAD, GOOD]), "--base", "$HOME"],
      { input: "Review it." },
    );
    expect(code).toBe(0);
    expect(runsOf(stdout)).toEqual([
      { args: ["--base", "$HOME"], input: "Review it.", variable: "" },
      {
        args: ["--base", "$HOME"],
        input: expect.stringMatching(/^Review it\.\nhandoff-gate rejected/),
        variable: finding,
      },
    ]);
  });

  test("puts the findings in place of {feedback}, and exits 1 when it gives up", async () => {
    const { code, stdout, stderr } = await project().run([
      "retry",
      "--",
      ...scripted([BAD, BAD]),
      "Go. {feedback}",
      "{feedback}",
    ]);
    expect(runsOf(stdout)).toMatchObject([{ args: ["Go. "] }, { args: [finding, finding], input: "" }]);
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringContaining("Gave up after 2 attempts: the errors repeat."),
    });
  });

  test.each([
    [["--", process.execPath, "-e", "process.exit(7)"], "exit code 7"],
    [["--", "./no-such-agent"], "did not start"],
    [["--retries", "many", "--", "true"], "whole number"],
    [["--base", "nowhere", "--", "true"], "names no commit"],
  ])("%j exits 2", async (args, message) => {
    expect(await project().run(["retry", ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
