import { expect, test } from "vitest";
import { verdictOf } from "../../src/core/verdict.js";
import { verifiedLine } from "../../src/core/verified.js";
import { headline, renderComment, renderMarkdown } from "../../src/render/comment/index.js";
import { renderTerminal } from "../../src/render/terminal.js";

const citation = (status, more) => ({ path: "a.ts", ranges: [[1, 1]], status, ...more });
const claim = (status, more) => ({ type: "file", text: "a.ts", status, ...more });
const file = (citations, claims) => ({
  path: "a.md",
  kind: "freeform",
  tokens: 9,
  findings: [],
  citations,
  claims,
});

// biome-ignore format: a table
test.each([
  [[], [], "no citations or claims to check"],
  [[citation("ok"), citation("ambiguous"), citation("external")], [claim("confirmed"), claim("not-checked")], "2 citations and 1 claim confirmed, 1 citation and 1 claim not checked"],
  [[citation("missing-file"), citation("ok", { quote: "not-found" })], [claim("contradicted")], "nothing confirmed, 2 citations and 1 claim contradicted"],
  [[], [claim("confirmed"), claim("confirmed", { local: true })], "2 claims confirmed (1 by a local test run)"],
])("line %#", (citations, claims, line) => {
  expect(verifiedLine([file(citations, claims)])).toBe(line);
});

test.each([
  ["the terminal", (verdict) => renderTerminal(verdict)],
  ["the check's title", (verdict) => headline(verdict, {})],
  ["the summary", renderMarkdown],
  ["the comment", (verdict) => renderComment(verdict, {}, 60_000)],
])("%s tells a pass over evidence from a pass over nothing", (_name, render) => {
  const passOver = (...evidence) => render(verdictOf([file(...evidence)], "enforce"));
  expect(passOver([citation("ok")], [claim("confirmed")])).toContain("1 citation and 1 claim confirmed");
  expect(passOver([], [])).toMatch(/no citations or claims to check/i);
});

test("the summary folds each claim, with its text inert", () => {
  const claims = [claim("not-checked", { text: "@ann</details>", detail: "Git ignores `<b>`." })];
  expect(renderMarkdown(verdictOf([file([], claims)], "enforce"))).toMatch(
    /<details>[^]*\n {2}- `@ann<\/details>`: not checked\. Git ignores `<b>`\.\n/,
  );
});
