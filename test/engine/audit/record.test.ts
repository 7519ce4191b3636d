import { expect, test } from "vitest";
import { couldNotCheck, verdictOf } from "../../../src/core/verdict.js";
import { recordsOf } from "../../../src/engine/audit/record.js";

const context = { time: "2026-03-02T10:00:00.000Z", source: "app", actor: "bot", retry: 0, latencyMs: 12 };
const file = (findings) => ({
  path: "reports/qa.md",
  kind: "report",
  tokens: 9,
  contentHash: "a",
  findings,
  citations: [],
  claims: [],
});

test("a document's record names each rule once, and redacts the first error", async () => {
  const text = "Ask ann@shop.example or call +44 20 7946 0958";
  const findings = [
    { rule: "timestamp", severity: "warning", message: "Old." },
    { rule: "placeholder", severity: "error", message: "Found `ann@shop.example`.", excerpt: { text } },
    { rule: "placeholder", severity: "error", message: "Another." },
    { rule: "title", severity: "notice", message: "Excused." },
  ];
  expect(await recordsOf(verdictOf([file(findings), file([])], "enforce"), context)).toMatchObject([
    {
      ...context,
      version: 1,
      result: "rejected",
      rules: ["placeholder"],
      warnings: ["timestamp"],
      message: "Found `[email]`.",
      excerpt: "Ask [email] or call [phone]",
    },
    { result: "accepted", rules: [], excerpt: undefined },
  ]);
});

test("a record counts claims and citations, and holds none of their text", async () => {
  const claims = ["confirmed", "confirmed", "not-checked"].map((status) => ({ status, text: "refundOnce" }));
  const citations = [{ status: "ok" }, { status: "missing-file" }];
  const files = [{ ...file([]), claims, citations }, file([])];
  const records = await recordsOf(verdictOf(files, "enforce"), context);
  expect(records.map((record) => [record.claims, record.citations])).toEqual([
    [
      { confirmed: 2, contradicted: 0, notChecked: 1 },
      { confirmed: 1, contradicted: 1, notChecked: 0 },
    ],
    [undefined, undefined],
  ]);
  expect(JSON.stringify(records)).not.toContain("refundOnce");
});

test("a run that could not check is no attempt", async () => {
  expect(await recordsOf(couldNotCheck("No reply."), context)).toMatchObject([
    { type: "error", message: "No reply." },
  ]);
});

test("a record lists its first errors and what was withdrawn, redacted, and counts the rest", async () => {
  const findings = Array.from({ length: 12 }, (_, index) => ({
    rule: "citation-file",
    severity: "error",
    line: index + 1,
    subject: String(index),
    message: "Ask ann@shop.example.",
  }));
  const waived = { rule: "title", severity: "notice", excused: { by: "maintainer" } };
  const withdrawn = [{ rule: "claim-file", line: 3, text: "Mailed ann@shop.example" }];
  const [record] = await recordsOf(
    verdictOf([{ ...file([...findings, waived]), withdrawn }], "enforce"),
    context,
  );
  expect(record).toMatchObject({
    errorCount: 12,
    waived: 1,
    withdrawn: [{ line: 3, text: "Mailed [email]" }],
  });
  expect(record.errors[9]).toMatchObject({ rule: "citation-file", line: 10, message: "Ask [email]." });
  expect(new Set(record.errors.map(({ key }) => key)).size).toBe(10);
});

test("a document that was only named as stale has no record", async () => {
  expect(await recordsOf(verdictOf([{ ...file([]), staleOnly: true }], "enforce"), context)).toEqual([]);
});
