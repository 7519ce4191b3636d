import fc from "fast-check";
import { expect, test } from "vitest";
import { verdictOf } from "../../src/core/verdict.js";
import { renderJson } from "../../src/render/json.js";
import { renderSarif } from "../../src/render/sarif.js";
import { renderTerminal } from "../../src/render/terminal.js";
import { check } from "../support/check.js";
import { report } from "../support/report.js";

const hostile = fc
  .array(
    fc.constantFrom(
      "::error::x",
      "##[error]",
      "##",
      "[",
      "\n",
      "\r",
      " ",
      ":",
      "\u001B[2J",
      "\u202E",
      "`",
      "[a](https://example.com)",
      "a",
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((parts) => parts.join(""));

test("no file name or content puts a workflow command, an escape or a link into a log", async () => {
  await fc.assert(
    fc.asyncProperty(hostile, hostile, async (name, text) => {
      const content = report({ Summary: `${text} probably`, header: `**Generated**: ${text}` });
      const verdict = verdictOf(
        [await check(content, { kind: "report", path: `${name.replaceAll("/", "")}.md` })],
        "enforce",
      );
      const sarif = renderSarif(verdict);
      for (const output of [renderTerminal(verdict), renderJson(verdict), sarif])
        expect(output).not.toMatch(/^\s*::|##\[|\u001B/m);
      expect(JSON.parse(renderJson(verdict))).toEqual(verdict);
      for (const { message } of JSON.parse(sarif).runs[0].results)
        expect(message.text).not.toMatch(/(?<!\\)\]\(/);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("the marks stand under the text, after wide characters and on a long line", async () => {
  const frame = async (text) =>
    renderTerminal(verdictOf([await check(text)], "enforce"))
      .split("\n")
      .slice(2, 4);
  expect(await frame("缓存 src/gone.ts:1")).toEqual([
    "     1 | 缓存 src/gone.ts:1",
    "       |      ^^^^^^^^^^^^^",
  ]);
  const [line, marks] = await frame(`${"word ".repeat(500)}src/gone.ts:1 ${"word ".repeat(500)}`);
  expect(line.length).toBeLessThan(200);
  expect(marks.indexOf("^")).toBe(line.indexOf("src/gone"));
});

test("colour is used when asked for", async () => {
  expect(renderTerminal(verdictOf([await check("src/gone.ts:1")], "enforce"), true)).toContain(
    "\u001B[31merror",
  );
});
