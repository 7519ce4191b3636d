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
  { name: "a variable", text: "Use ${GITHUB_TOKEN}.", expected: [] },
]);
