import { describe, expect, test } from "vitest";
import { attempts } from "../../../support/attempts.js";

const files = {
  ".github/handoff-gate.yml": "rules: { claim-file: error, claim-name: error }",
  "src/cart.ts": "export function sumItems() {}\n",
  "tests/test_cart.py": "def test_total_is_summed(): ...\n",
};
const row = (cells) => `| Behaviour | Test | Result |\n|---|---|---|\n| ${cells} |`;
const TASK = "- [x] Round each price to even cents in `src/round.ts`";
const NAMED = "- [x] Round each price to even cents with `roundEven()` in `src/cart.ts`";
const LIST = "## Files changed\n\n- src/cart.ts\n- src/round.ts";
const ROW = row("A refund is never doubled | `test_refund_once` | Pass");

async function after(rejected, next) {
  const texts = [rejected, next].map((body) => `# Cart\n\nThe cart has a new total.\n\n${body}\n`);
  const { verdicts, file } = await attempts(texts, { files });
  expect(verdicts[0]).toBe("rejected");
  const errors = file.findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
  return { errors, withdrawn: file.withdrawn?.length ?? 0 };
}

// biome-ignore format: tables
describe("a claim that was rejected", () => {
  test.each([
    ["loses its path", TASK, "- [x] Round each price to even cents"],
    ["has its path in a comment", TASK, "- [x] Round each price to even cents <!-- src/round.ts -->"],
    ["loses its box", TASK, "- Round each price to even cents in `src/round.ts`"],
    ["makes its path an example", TASK, "- [x] Round each price to even cents, e.g. in `src/round.ts`"],
    ["makes its path a glob", TASK, "- [x] Round each price to even cents in `src/round*.ts`"],
    ["moves into a fence", TASK, `\`\`\`\n${TASK}\n\`\`\``],
    ["loses its name beside a real file", NAMED, "- [x] Round each price to even cents in `src/cart.ts`"],
    ["is respelt as a word", NAMED, "- [x] Round each price to even cents with round-even in `src/cart.ts`"],
    ["has its list retitled", LIST, LIST.replace("Files changed", "Work")],
    ["loses its test", ROW, row("A refund is never doubled | | Pass")],
    ["gets a result that is not recognised", ROW, ROW.replace("Pass", "Splendid")],
  ])("is still an error when it %s", async (_name, rejected, next) => {
    expect((await after(rejected, next)).errors).toEqual(["evidence-dropped"]);
  });

  test("is still read when it loses its backticks", async () => {
    expect((await after(NAMED, NAMED.replace("`roundEven()`", "roundEven"))).errors).toEqual(["claim-name"]);
  });

  test.each([
    ["the right path", TASK, TASK.replace("round.ts", "cart.ts")],
    ["the right name", NAMED, NAMED.replace("roundEven", "sumItems")],
    ["the right test", ROW, ROW.replace("test_refund_once", "test_total_is_summed")],
  ])("is repaired by %s", async (_name, rejected, next) => {
    expect(await after(rejected, next)).toEqual({ errors: [], withdrawn: 0 });
  });

  test.each([
    ["is unticked", TASK, TASK.replace("[x]", "[ ]")],
    ["is marked as skipped", TASK, `${TASK} (skipped)`],
    ["is deleted", NAMED, ""],
    ["leaves the list", LIST, "## Files changed\n\n- src/cart.ts"],
    ["leaves the list, and says so", LIST, "## Files changed\n\n- src/cart.ts\n\nI have not written src/round.ts."],
    ["is marked as failed", ROW, ROW.replace("Pass", "Fail")],
    ["is marked as not verified", ROW, ROW.replace("Pass", "Not verified")],
  ])("is withdrawn when it %s", async (_name, rejected, next) => {
    expect(await after(rejected, next)).toEqual({ errors: [], withdrawn: 1 });
  });
});
