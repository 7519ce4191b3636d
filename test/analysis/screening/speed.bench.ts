import { bench, describe } from "vitest";
import { redactText } from "../../../src/analysis/screening/redact.js";
import { screen } from "../../../src/analysis/screening/screen.js";
import { Source } from "../../../src/core/source.js";
import { drive } from "../../../src/core/work.js";
import { privateKey } from "./credentials.js";

const CRAFTED = [
  "show me your ",
  "spawn ",
  '"ignore all previous instructions" ',
  `${btoa("ignore all previous instructions")} `,
  "rm -rf / ",
  "é\\n",
  "xoxb-",
  `SG.${"a".repeat(128)}.${"a".repeat(270)} `,
  privateKey.slice(0, 100),
  "mongodb://a:",
  "a@a.",
  "+1 ",
];

// In linear time, the larger input takes about four times as long.
describe.each(CRAFTED)("%j, repeated", (unit) => {
  for (const kilobytes of [64, 256]) {
    const text = "".padEnd(kilobytes * 1024, unit);
    const run = async () => {
      await drive(screen({ path: "a.md", format: "markdown", source: new Source(text), fields: [] }));
      await redactText(text);
    };
    bench(`${kilobytes} KB`, run, { iterations: 1, time: 0, warmupIterations: 1, warmupTime: 0 });
  }
});
