import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as z from "zod";
import { MAX_FAILURES, resultsEvidence, type TestEvidence } from "../analysis/test-output/run.js";
import type { Thread } from "./thread.js";

const MAX_CLAIMS = 200;
const MAX_INFLATED_BYTES = 256 * 1024;

// Like the ledger, it has a line to itself, which quoted text never has.
const LINE = /^<!-- test-results v1 ([0-9a-f]+) (\S*) -->/m;

const kept = z.object({
  counts: z.object({ passed: z.int(), failed: z.int(), skipped: z.int() }),
  failures: z.array(z.object({ name: z.string().optional(), file: z.string().optional() })),
  weighed: z.array(z.tuple([z.string(), z.string()])),
});

/** A line for the Action's comment, with as much of a commit's test results as its findings rest on. */
export function writeResults(commit: string, { runs: [run], weighed = new Map() }: TestEvidence): string {
  const json = JSON.stringify({
    counts: run?.counts,
    failures: run?.failures.slice(0, MAX_FAILURES),
    weighed: [...weighed].slice(0, MAX_CLAIMS),
  });
  return `<!-- test-results v1 ${commit} ${deflateRawSync(json).toString("base64")} -->`;
}

/** The line that our comment holds for a commit. */
export function resultsLineIn({ own: [comment] }: Thread, commit: string): string | undefined {
  const [line, about] = LINE.exec(comment?.body ?? "") ?? [];
  return about === commit ? line : undefined;
}

/** Undefined if the line is damaged. */
export function readResults(line: string): TestEvidence | undefined {
  const [, , text = ""] = LINE.exec(line) ?? [];
  try {
    const json = inflateRawSync(Buffer.from(text, "base64"), { maxOutputLength: MAX_INFLATED_BYTES });
    const { weighed, ...results } = kept.parse(JSON.parse(json.toString()));
    return { ...resultsEvidence(results), weighed: new Map(weighed) };
  } catch {
    return undefined;
  }
}
