import { githubToken, privateKey } from "../../../analysis/screening/credentials.js";
import { holding, testRule } from "../../../support/check.js";

testRule("secret", { kind: "freeform" }, [
  {
    name: "a token, after a byte-order mark and CRLF",
    text: `\uFEFF# Notes\r\n\r\n🎉 Use ${githubToken}\r\n`,
    expected: [{ severity: "error", line: 3, column: 7, endColumn: 47, message: holding("a GitHub token") }],
  },
  { name: "a key with CRLF", text: privateKey.replaceAll("\n", "\r\n"), expected: [{ line: 1, column: 1 }] },
  {
    name: "in JSON that does not parse",
    path: "a.json",
    text: `{"a": ${githubToken}`,
    expected: [{ column: 7 }],
  },
  {
    name: "one that the base had",
    base: githubToken,
    text: `${githubToken}\n\nMore.`,
    expected: [{ severity: "error" }],
  },
  ...[
    ["an unchanged line", `${githubToken}\n`, "warning"],
    ["a new line", "Nothing.\n", "error"],
  ].map(([line, before, severity]) => ({
    name: `on ${line} of a moved file`,
    baseFiles: { "old.md": before },
    previousPath: "old.md",
    text: `${githubToken}\n`,
    expected: [{ severity }],
  })),
  { name: "a public address", text: `token: 0x${"aB3f9C1d".repeat(5)}`, expected: [] },
  {
    name: "a local chain's first account",
    text: `PRIVATE_KEY=ac0974bec39a17e3${"9f3c1ab7".repeat(6)}`,
    expected: [],
  },
  {
    name: "another key of that length",
    text: `PRIVATE_KEY=${"9f3c1ab7".repeat(8)}`,
    expected: [{ severity: "error" }],
  },
  { name: "a walk through the alphabet", text: '"password": "aB3dEf7gHiJkLmNo"', expected: [] },
  {
    name: "the same letters, shuffled",
    text: '"password": "Lm3aJk7gNoEdHiBf"',
    expected: [{ severity: "error" }],
  },
  ...["|", "\\|", ":"].map((joint) => ({
    name: `after an id and ${joint}`,
    text: `token = '${"4817".repeat(4)}${joint}${"9f3c1ab7".repeat(4)}'`,
    expected: [{ severity: "error" }],
  })),
  {
    name: "an id and a hash in a table",
    text: `|${"4817".repeat(4)}|${"9f3c1ab7".repeat(4)}|`,
    expected: [],
  },
  { name: "a variable", text: "Use ${GITHUB_TOKEN}.", expected: [] },
]);
