import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand } from "../../../src/engine/breaker/commands.js";

test.each([
  ["/handoff-gate reset", { name: "reset", reason: "" }],
  ["\uFEFF  /Handoff-Gate  HALT\tit loops \r\n", { name: "halt", reason: "it loops" }],
  ["Looks fine.\r\n\r\n/handoff-gate accept: généré à part", { name: "accept", reason: "généré à part" }],
  ["/handoff-gate\u00A0history", { name: "history" }],
  ["/handoff-gate extend", { name: "extend", strikes: 3 }],
  ["/handoff-gate extend 5 nearly there", { name: "extend", strikes: 5, reason: "nearly there" }],
  ["/handoff-gate extend nearly there", { name: "extend", strikes: 3, reason: "nearly there" }],
  ["```\n/handoff-gate reset\n```\n/handoff-gate halt", { name: "halt" }],
  ...["extend 0", "extend -1", "extend 2.5", "extend 21", "accept", "rest", ""].map((rest) => [
    `/handoff-gate ${rest}`,
    { name: "unknown" },
  ]),
])("reads %j", (text, expected) => {
  expect(parseCommand(text)).toMatchObject(expected);
});

test.each([
  "> /handoff-gate reset",
  "Try /handoff-gate reset",
  "`/handoff-gate reset`",
  "    /handoff-gate reset",
  "/handoff-gates reset",
  "~~~\n/handoff-gate reset\n~~~",
  "````\n```\n/handoff-gate reset\n````",
  "Thanks <!--\n/handoff-gate reset\n-->",
])("finds no command in %j", (text) => {
  expect(parseCommand(text)).toBeUndefined();
});

test("any text gives nothing, or a command with a short reason on one line", () => {
  const piece = fc.oneof(
    fc.constantFrom("/handoff-gate ", "extend ", "accept ", "\n", "\r", "```", "<!--", "-->", "1e9", " "),
    fc.string({ unit: "binary", maxLength: 150, size: "max" }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { reason = "", strikes = 1 } =
        parseCommand(`${pieces.join("")}\n/handoff-gate ${pieces.join("")}`) ?? {};
      expect(reason).toMatch(/^.{0,200}$/);
      expect(Number.isInteger(strikes) && strikes >= 1 && strikes <= 20).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
