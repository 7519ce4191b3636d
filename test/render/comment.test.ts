import fc from "fast-check";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { renderComment, renderMarkdown, renderReport } from "../../src/render/comment/index.js";
import { attempt, command, doc, failures, play } from "../engine/breaker/support.js";
import { finding, hostileText, hostileVerdict, verdictWith } from "./comment-support.js";

const filesUrl = "https://git.example/acme/shop/blob/abc";
const comment = (verdict, view = {}) => renderComment(verdict, { filesUrl, ...view }, 65_000);
const rejected = verdictWith([finding()]);

test("a rejection gives the place, the fix, the actions and the attempts left", () => {
  const edit = { line: 3, column: 10, from: "99", to: "12" };
  const verdict = verdictWith([finding({ edit, excerpt: { text: "😀 pay.ts:99 pays", column: 1 } })], {
    agent: "qa",
    budget: 2500,
  });
  const view = {
    breaker: play(failures(2)),
    baseBranch: "main",
    revision: "abcdef012",
    at: "2026-03-04T05:06:07Z",
  };
  expect(comment(verdict, view)).toMatchInlineSnapshot(`
    "### ❌ handoff-gate: Rejected 1 document (strike 2 of 7)

    Commit \`abcdef0\` · 2026-03-04 05:06 UTC

    #### Rejected: [\`reports/qa.md\`](https://git.example/acme/shop/blob/abc/reports/qa.md)
    Kind \`report\` by \`qa\` · 412 of 2,500 tokens

    - **Error** at [line 3](https://git.example/acme/shop/blob/abc/reports/qa.md?plain=1#L3) (\`citation-line\`): The file ends at line 20.\\
      **Fix:** Cite a line that exists.

      \`\`\`diff
      - 😀 pay.ts:99 pays
      + 😀 pay.ts:12 pays
      \`\`\`

    #### Required actions
    1. Fix the error in \`reports/qa.md\`.
    2. Keep the document truthful: remove a claim that you cannot support. Reporting failed or blocked work is valid.

    #### Retry instructions
    Run \`handoff-gate check --base origin/main\` until it passes, then push to this branch. Adding \`--fix\` applies the diffs above. **5 attempts left** before the breaker opens and a maintainer must step in.

    <details><summary>2 attempts</summary>

    1. At 2026-03-04 05:06 UTC: 1 error (\`some-rule\`)
    2. At 2026-03-04 05:06 UTC: 1 error (\`some-rule\`)

    </details>

    <details><summary>1 document checked</summary>

    - [\`reports/qa.md\`](https://git.example/acme/shop/blob/abc/reports/qa.md): \`report\` by \`qa\` · 412 of 2,500 tokens

    </details>
    "
  `);
});

test.each([
  [3, "@maria @acme/qa", "different approach"],
  [3, "/handoff-gate halt", "stop working"],
  [4, "different approach", "root cause"],
  [6, "root cause", "stop working"],
  [7, "/handoff-gate extend", "Retry instructions"],
])("at strike %i it says %j and not %j", (strikes, present, absent) => {
  const text = comment(rejected, { breaker: play(failures(strikes)), owners: ["maria", "@acme/qa"] });
  expect(text).toContain(present);
  expect(text).not.toContain(absent);
});

test.each([
  [1, "Fix the error in"],
  [2, "Fix both errors in"],
  [3, "Fix all 3 errors in"],
])("for %i errors it says %j", (length, expected) => {
  expect(comment(verdictWith(Array.from({ length }, () => finding())))).toContain(expected);
});

test("it does not send the author of a withdrawn document to the local check alone", () => {
  const verdict = verdictWith([finding({ rule: "withdrawn" })], { contentHash: "withdrawn" });
  expect(comment(verdict)).toMatch(/1\. Restore and repair[^]*cannot tell that a document was withdrawn/);
});

test("it warns when the same errors would open the breaker", () => {
  const breaker = play([attempt(doc("A", ["e"])), attempt(doc("B", ["e"]))]);
  expect(comment(rejected, { breaker })).toContain("The same errors once more");
});

test("once fixed it is one line", () => {
  expect(comment(verdictWith([]), { breaker: play([]) })).toBe(
    "✅ handoff-gate: Accepted 1 document: no citations or claims to check.\n",
  );
});

test("an inline waiver is listed in the open, even when all is accepted", () => {
  const excused = { by: "inline", reason: "generated file" };
  const [unfolded] = comment(verdictWith([finding({ severity: "notice", excused })])).split("<details>");
  expect(unfolded).toMatch(/Waived in the document.*\n.*generated file/);
});

test.each([
  [{}, `[\`src/[id] (1).ts:4-6\`](${filesUrl}/src/%5Bid%5D%20%281%29.ts#L4-L6): the line exists\n`],
  [{ quote: "matches" }, "#L4-L6): the quoted code matches"],
  [{ quote: "elsewhere" }, "the quoted code is elsewhere"],
  [{ status: "missing-file", resolved: undefined }, "`a.ts:4-6`: no such file"],
])("a citation with %j", (rest, expected) => {
  const citations = [{ path: "a.ts", resolved: "src/[id] (1).ts", ranges: [[4, 6]], status: "ok", ...rest }];
  expect(renderReport(verdictWith([], { citations }), { filesUrl }, 65_000)).toContain(expected);
});

test("a branch's name cannot add to the command that an agent is told to run", () => {
  expect(comment(rejected, { baseBranch: "x;id'" })).toContain("--base 'origin/x;id'\\'''");
});

test("past its size it drops whole findings, warnings first, and says how many", () => {
  const many = (severity) =>
    Array.from({ length: 500 }, () => finding({ severity, message: "長".repeat(60) }));
  const text = comment(verdictWith([...many("warning"), ...many("error")]));
  const shown = text.match(/\*\*Error\*\*/g).length;
  expect(Buffer.byteLength(text)).toBeGreaterThan(64_000);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_000);
  expect(text.match(/\*\*Fix:\*\*/g)).toHaveLength(shown);
  expect(text).toContain(`${1000 - shown} more findings did not fit`);
  expect(text).toContain("Retry instructions");
});

const parser = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [gfmTable()])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()]);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

/** What GitHub or the runner would act on, other than our own links and folds. */
function liveParts(markdown) {
  const isLive = ({ type, value, url }) => {
    if (type === "text") return /@\w|#\d|GH-\d|:\/\/|www\.|:\w+:|\$/.test(value);
    if (type === "html") return !/^(<details><summary>[\w ,:]+<\/summary>|<\/details>)$/.test(value);
    if (type === "link") return !new URL(url).href.startsWith(`${filesUrl}/`);
    return /image|definition|Reference|emphasis/.test(type);
  };
  const commands = markdown.split(/[\r\n]/).filter((line) => /^\s*(::|\/handoff-gate)|^<!--|##\[/.test(line));
  return [...nodesOf(parser.parse(markdown)).filter(isLive), ...commands];
}

test("the search for live parts finds them", () => {
  expect(liveParts("@a\n\n<b>\n\n[a](https://evil.example)\n\n::error::x")).toHaveLength(5);
});

test("no name or content puts a live mention, link, HTML or workflow command into the Markdown", () => {
  fc.assert(
    fc.property(hostileVerdict, hostileText, fc.nat(7), (verdict, text, strikes) => {
      const steps = failures(strikes).map((each) => ({ ...each, revision: text, at: text }));
      const breaker = play([
        command("reset", { actor: text, instruction: { name: "reset", reason: text } }),
        ...steps,
      ]);
      const view = { filesUrl, breaker, baseBranch: text, notes: [text] };
      expect(liveParts(renderReport(verdict, view, 65_000))).toEqual([]);
      expect(liveParts(renderMarkdown(verdict))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
