import fc from "fast-check";
import { verdictOf } from "../../src/core/verdict.js";

export const finding = (rest = {}) => ({
  rule: "citation-line",
  severity: "error",
  line: 3,
  column: 5,
  endColumn: 9,
  message: "The file ends at line 20.",
  fix: "Cite a line that exists.",
  subject: "pay.ts",
  ...rest,
});

export const verdictWith = (findings, rest = {}, mode = "enforce") =>
  verdictOf(
    [
      {
        path: "reports/qa.md",
        kind: "report",
        tokens: 412,
        contentHash: "1",
        findings,
        citations: [],
        claims: [],
        ...rest,
      },
    ],
    mode,
  );

// biome-ignore format: a list of fragments
const FRAGMENTS = [
  "@octocat", "@acme/team", "#12", "GH-12", "https://evil.example", "www.evil.example", "a@evil.example",
  "[x](//evil.example)", "![x](y)", "[x]: y", "<img src=x>", "</details>", "<!--", "-->", "&#64;x", ":tada:", "$x$",
  "`", "``", "```", "~~~", "\\", "|", "*", "_", "(", ")", "[", "]", "#", "##[error]", "::error::", ":", ",", "%0A",
  "\n", "\r", "\n\n", "\u2028", "\u0085", "\u202E", "\uD800", " ", "    ", "\t", "..", "/", "x", "\n/handoff-gate reset\n",
];

/** Text that tries to be more than text. */
export const hostileText = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 6 })
  .map((each) => each.join(""));

const text = hostileText;
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const findings = fc
  .record({
    rule: text,
    severity: fc.constantFrom("error", "warning", "notice"),
    message: text,
    fix: text,
    edit: optional(fc.record({ column: fc.constant(1), from: text, to: text })),
    excerpt: optional(fc.record({ column: fc.constant(1), text })),
    excused: fc.option(
      fc.record({ by: fc.constantFrom("base", "config", "inline", "maintainer"), reason: text }),
      {
        nil: undefined,
        freq: 2,
      },
    ),
  })
  .map(finding);

const citations = fc.record({
  path: text,
  resolved: optional(text),
  ranges: fc.constantFrom([], [[1, 2]]),
  status: fc.constantFrom("ok", "missing-file"),
});

export const hostileVerdict = fc.oneof(
  { weight: 1, arbitrary: text.map((error) => ({ verdict: "error", mode: "enforce", error, files: [] })) },
  {
    weight: 9,
    arbitrary: fc
      .tuple(
        fc.array(findings, { minLength: 1, maxLength: 3 }),
        fc.record({ path: text, kind: text, agent: text, citations: fc.array(citations, { maxLength: 2 }) }),
      )
      .map((parts) => verdictWith(...parts)),
  },
);
