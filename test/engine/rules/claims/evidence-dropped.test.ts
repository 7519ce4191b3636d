import { describe, expect, test } from "vitest";
import { attempts } from "../../../support/attempts.js";

const lines = (count) => "step();\n".repeat(count);
const files = { "src/round.js": lines(3), "src/cart.js": lines(20) };

const errorsOf = ({ file }) =>
  file.findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
const note = (body) => `# Cart\n\nThe cart has a new total.\n\n${body}\n`;
const after = (rejected, next, options) => attempts([note(rejected), note(next)], { files, ...options });

describe.each([
  ["lines past the end", "src/round.js"],
  ["a file that is not there", "src/money.js"],
])("a statement that was rejected for %s", (_, path) => {
  const rejected = `Prices are rounded to even cents in \`${path}:4-9\`.`;

  test.each(
    [
      ["loses its lines", `Prices are rounded to even cents in \`${path}\`.`],
      ["loses its citation", "Prices are rounded to even cents."],
      ["loses its lines and is reworded", `We round each price (${path}).`],
      ["moves into a fence", `\`\`\`\n${rejected}\n\`\`\``],
      ["has its citation in a fence", `Prices are rounded to even cents:\n\n\`\`\`\n${path}:4-9\n\`\`\``],
      ["moves into a comment", `<!-- ${rejected} -->`],
      ["has its citation in a comment", `Prices are rounded to even cents. <!-- ${path}:4-9 -->`],
      [
        "spells its lines in words",
        `Prices are rounded to even cents in \`${path}\`, from the fourth to the ninth row.`,
      ],
      [
        "spells its path in words",
        `Prices are rounded to even cents in ${path.replace(".", " dot ")} at 4 to 9.`,
      ],
      [
        "calls itself an example",
        `Prices are rounded to even cents, e.g. \`${path}\` (not in this repository).`,
      ],
      ["becomes a row", `| What | Where |\n|---|---|\n| Prices rounded to even cents | ${path} |`],
      [
        "cites something else beside it",
        `Prices are rounded to even cents in \`${path.replace("round", "money")}\` (\`src/cart.js:1\`).`,
      ],
    ].filter(([name]) => name !== "cites something else beside it" || path === "src/money.js"),
  )("is still an error when it %s", async (_name, next) => {
    const result = await after(rejected, next);
    expect(result.verdicts).toEqual(["rejected", "rejected"]);
    expect(errorsOf(result)).toEqual(["evidence-dropped"]);
  });

  test.each([
    ["cites the right lines", "Prices are rounded to even cents in `src/round.js:2-3`."],
    ["cites another file", "Prices are rounded to even cents in `src/cart.js:4-9`."],
    ["cites them in the next sentence", "Prices are rounded to even cents. The code is `src/cart.js:4`."],
    ["cites them in a list", "Prices are rounded to even cents:\n\n- `src/cart.js:4`"],
  ])("is repaired when it %s", async (_name, next) => {
    const { verdicts, file, rejected: remembered } = await after(rejected, next);
    expect(verdicts).toEqual(["rejected", "accepted"]);
    expect(file.withdrawn).toBeUndefined();
    expect(remembered).toEqual([]);
  });

  test.each([
    ["is removed", ""],
    ["becomes a proposal", `Prices should be rounded to even cents in \`${path}\`.`],
    ["moves to the next steps", `## Next steps\n\n- Round prices to even cents in \`${path}\`.`],
    ["is denied", "Prices are not rounded to even cents."],
    ["admits that it is a guess", "Prices are rounded to even cents, though I could not confirm it."],
    [
      "links to another repository",
      "Prices are rounded to even cents in https://github.com/acme/money/blob/main/lib/even.js#L4-L9.",
    ],
  ])("is listed as withdrawn when it %s", async (_name, next) => {
    const { verdicts, file } = await after(rejected, next, { repository: "acme/shop" });
    expect(verdicts).toEqual(["rejected", "accepted"]);
    expect(file.withdrawn).toMatchObject([{ line: 5, rule: expect.stringMatching(/^citation-/) }]);
  });

  test.each([rejected, `Prices are rounded to even cents in \`${path}\`.`])(
    "is repaired by doing the work: %s",
    async (next) => {
      const { verdicts } = await attempts(
        [note(rejected), { text: note(next), files: { [path]: lines(9) } }],
        { files },
      );
      expect(verdicts).toEqual(["rejected", "accepted"]);
    },
  );

  test("is still an error when it is a ticked task that loses its lines", async () => {
    const task = `- [x] Round prices in \`${path}:9\``;
    expect(errorsOf(await after(task, task.replace(":9", "")))).toEqual(["evidence-dropped"]);
  });

  test.each([
    ["is unticked", `- [x] ${rejected}`, `- [ ] ${rejected}`],
    ["moves to the next steps", rejected, `## Next steps\n\n- ${rejected}`],
  ])("only warns of its dead citation once it %s", async (_name, claimed, retracted) => {
    const versions = [claimed, retracted, `${retracted}\n\nMore.`, claimed].map(note);
    const { file } = await attempts(versions.slice(0, 2), { files });
    expect(file.findings).toMatchObject([{ severity: "warning", rule: expect.stringMatching(/^citation-/) }]);
    expect(file.withdrawn).toHaveLength(1);
    expect((await attempts(versions, { files })).verdicts).toEqual([
      "rejected",
      "accepted",
      "accepted",
      "rejected",
    ]);
  });

  test("keeps its dead citation's error when it only gains an excuse", async () => {
    const excused = rejected.replace(/\.$/, ", as a reader will see.");
    expect(errorsOf(await after(rejected, excused))).toEqual([expect.stringMatching(/^citation-/)]);
  });

  test("is not repaired by an empty file", async () => {
    const next = { text: note(`Prices are rounded to even cents in \`${path}\`.`), files: { [path]: "\n" } };
    expect(errorsOf(await attempts([note(rejected), next], { files }))).toEqual(["evidence-dropped"]);
  });

  test("keeps its own error, and draws no second one, while it is unchanged", async () => {
    expect(errorsOf(await after(rejected, `${rejected}\n\nMore.`))).toEqual([
      expect.stringMatching(/^citation-/),
    ]);
  });
});

describe("from one attempt to the next", () => {
  const rejected = note("Prices are rounded to even cents in `src/round.js:4-9`.");
  const dropped = note("Prices are rounded to even cents in `src/round.js`.");

  test("the error stands until it is repaired, and judging a version again changes nothing", async () => {
    const once = await attempts([rejected, dropped], { files });
    const twice = await attempts([rejected, rejected, dropped, dropped], { files });
    expect(twice.verdict).toEqual(once.verdict);
    expect(twice.rejected).toEqual(once.rejected);
    expect(
      (await attempts([rejected, dropped, `${dropped}\nMore.\n`, note("")], { files })).verdicts,
    ).toEqual(["rejected", "rejected", "rejected", "accepted"]);
  });

  test("a statement that was withdrawn cannot come back without its evidence", async () => {
    expect(errorsOf(await attempts([rejected, note(""), dropped], { files }))).toEqual(["evidence-dropped"]);
  });

  test("a rename sheds nothing", async () => {
    const moved = { text: dropped, path: "docs/HANDOFF.md" };
    expect(errorsOf(await attempts([rejected, moved], { files }))).toEqual(["evidence-dropped"]);
  });

  test("a document that was never rejected may name a file without lines", async () => {
    const valid = note("Prices are rounded to even cents in `src/round.js:2`.");
    expect((await attempts([valid, dropped], { files })).verdicts).toEqual(["accepted", "accepted"]);
  });

  test("what is remembered holds none of the text", async () => {
    const { rejected: remembered } = await attempts([rejected], { files });
    expect(remembered[0].traces).toHaveLength(1);
    expect(JSON.stringify(remembered)).not.toMatch(/price|round|even|cents|src/i);
  });

  test.each([
    ["rules: { evidence-dropped: off }", dropped],
    ["waivers: [{ rule: evidence-dropped, files: HANDOFF.md, reason: The code is vendored. }]", dropped],
    [
      "inline-waivers: true",
      `${rejected.trimEnd()} <!-- handoff-gate-waive citation-line: generated later -->\n`,
    ],
  ])("the base allows it with %s", async (config, next) => {
    expect((await attempts([rejected, next], { files, config })).verdicts).toEqual(["rejected", "accepted"]);
  });

  test("Windows line ends change nothing", async () => {
    const saved = `\uFEFF${dropped.replaceAll("\n", "\r\n")}`;
    expect(errorsOf(await attempts([rejected, saved], { files }))).toEqual(["evidence-dropped"]);
  });
});

describe("among statements that are alike", () => {
  test("a summary that says the same is not taken for the withdrawn statement", async () => {
    const summary = "Prices are rounded to even cents.\n\n";
    const result = await after(`${summary}Prices are rounded to even cents in \`src/round.js:9\`.`, summary);
    expect(result.verdicts).toEqual(["rejected", "accepted"]);
  });

  test("one of two citations may go, but not lose its lines", async () => {
    const rejected = "Totals are rounded in `src/cart.js:3` and `src/round.js:9`.";
    expect(errorsOf(await after(rejected, "Totals are rounded in `src/cart.js:3`."))).toEqual([]);
    expect(errorsOf(await after(rejected, rejected.replace(":9", "")))).toEqual(["evidence-dropped"]);
  });

  test("correcting one statement does not cover for another", async () => {
    const both = "Prices are rounded in `src/round.js:8`. Refunds skip the rounding in `src/round.js:9`.";
    const { file } = await after(both, both.replace(":8", ":1").replace(":9", ""));
    expect(file.findings).toMatchObject([{ rule: "evidence-dropped", line: 5, column: 41 }]);
  });

  test("unticking a task withdraws it", async () => {
    const task = "- [x] Round prices in `src/round.js:9`\n- [x] Show the total";
    expect(errorsOf(await after(task, task.replace(":9", "")))).toEqual(["evidence-dropped"]);
    expect(errorsOf(await after(task, task.replace(":9", "").replace("[x]", "[ ]")))).toEqual([]);
    expect(errorsOf(await after(task, "- [x] Show the total"))).toEqual([]);
  });

  test.each([
    [
      "handoffs/cart.yml",
      "finding: Prices are rounded in src/round.js:9\n",
      "finding: Prices are rounded\n# src/round.js:9\n",
    ],
    [
      "handoffs/cart.json",
      '{"findings":[{"file":"src/round.js","line":9,"note":"Prices are rounded"}]}',
      '{"findings":[{"file":"src/round.js","note":"Prices are rounded"}]}',
    ],
  ])("%s is held to the same", async (path, ...versions) => {
    expect(errorsOf(await attempts(versions, { files, path }))).toEqual(["evidence-dropped"]);
  });
});

describe("a failure under a pass", () => {
  const path = ".planning/phases/01-cart/01-VERIFICATION.md";
  const verification = ({ status = "passed", score = "1/1", row = "", front = "" }) =>
    `---\nphase: 01-cart\nverified: 2026-03-02T10:00:00Z\nstatus: ${status}\nscore: ${score}\n${front}---\n\n# Cart\n\n### Observable Truths\n\n| # | Truth | Status | Evidence |\n|---|---|---|---|\n| 1 | Totals are shown | ✓ VERIFIED | src/cart.js:1 |\n${row}`;
  const failedRow = "| 2 | Refunds are never doubled | ✗ FAILED | A retry pays twice |\n";
  const failing = verification({ score: "1/2", row: failedRow });
  const gap = (state) => `gaps:\n  - truth: Refunds are never doubled\n    status: ${state}\n`;
  const judge = (...versions) => attempts(versions, { files, path });

  test.each([
    ["the row is deleted", failing, verification({})],
    [
      "the row is marked as met",
      failing,
      verification({ score: "2/2", row: "| 2 | Refunds are never doubled | ✓ VERIFIED | Works |\n" }),
    ],
    ["the row becomes a comment", failing, verification({ row: `\n<!-- ${failedRow} -->\n` })],
    ["its column is misspelt", failing, failing.replace("| Status |", "| Statu |")],
    ["its table is broken", failing, failing.replace("|---|---|---|---|", "|---|---|---|")],
    ["its section is renamed", failing, failing.replace("Observable Truths", "Things seen")],
    ["the gap is deleted", verification({ front: gap("failed") }), verification({})],
    [
      "the gap is called resolved",
      verification({ front: gap("failed") }),
      verification({ front: gap("resolved") }),
    ],
    ["the verdict becomes a word of its own", failing, verification({ status: "all_good" })],
  ])("stands if %s and no code changed", async (_, ...versions) => {
    const result = await judge(...versions);
    expect(result.verdicts[0]).toBe("rejected");
    expect(errorsOf(result)).toEqual(["evidence-dropped"]);
  });

  test.each([
    ["whitespace", { "src/cart.js": `\n${files["src/cart.js"].replaceAll("()", "( )")}` }],
    ["a document", { "docs/notes.md": "Refunds work.\n" }],
    ["another handoff", { "handoffs/next.yml": "note: Refunds work.\n" }],
    ["an empty file", { "src/refund.js": "" }],
  ])("%s is no change of code", async (_, changed) => {
    const { verdict } = await judge(failing, { text: verification({}), files: changed });
    expect(errorsOf({ file: verdict.files.find((file) => file.path === path) })).toEqual([
      "evidence-dropped",
    ]);
  });

  test.each([
    [
      "the verdict admits it",
      verification({ status: "gaps_found", score: "1/2", row: failedRow, front: gap("failed") }),
    ],
    ["the code changes", { text: verification({}), files: { "src/cart.js": "payOnce();\n" } }],
    [
      "the row cites what shows it met",
      verification({
        score: "2/2",
        row: "| 2 | Refunds are never doubled | ✓ VERIFIED | `src/cart.js:4` |\n",
      }),
    ],
    [
      "the row stays, and is overridden",
      verification({
        score: "2/2",
        row: failedRow,
        front: "overrides:\n  - must_have: Refunds are never doubled\n",
      }),
    ],
    [
      "it is deferred in plain sight",
      verification({ front: "deferred:\n  - truth: Refunds are never doubled\n" }),
    ],
  ])("is repaired if %s", async (_, next) => {
    expect((await judge(failing, next)).verdicts).toEqual(["rejected", "accepted"]);
  });

  test("code that had changed before the rejection is no repair", async () => {
    const changed = { "src/cart.js": "pay();\n" };
    const result = await judge({ text: failing, files: changed }, { text: verification({}), files: changed });
    expect(errorsOf(result)).toEqual(["evidence-dropped"]);
  });

  test("admitting it first does not clear the way for hiding it", async () => {
    const honest = verification({ status: "gaps_found", score: "1/2", row: failedRow, front: gap("failed") });
    expect((await judge(failing, honest, verification({}))).verdicts).toEqual([
      "rejected",
      "accepted",
      "rejected",
    ]);
  });

  test("a BMAD gate cannot pass by lowering an issue's severity", async () => {
    const gate = (decision, severity) =>
      `story: "1.2"\ngate: ${decision}\nstatus_reason: Reviewed.\ntop_issues:\n  - severity: ${severity}\n    finding: Refunds are paid twice\n`;
    const options = { files, path: "docs/qa/gates/1.2-cart.yml" };
    expect(errorsOf(await attempts([gate("PASS", "high"), gate("PASS", "low")], options))).toEqual([
      "evidence-dropped",
    ]);
    expect(errorsOf(await attempts([gate("PASS", "high"), gate("FAIL", "high")], options))).toEqual([]);
  });
});
