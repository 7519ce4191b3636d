import { describe, expect, test } from "vitest";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { CONFIG_PATH } from "../../../src/engine/config/config-schema.js";
import { checkChanges } from "../../../src/engine/gate/changes.js";
import { holding, impatient, untimed } from "../../support/check.js";
import { report, SOURCE_FILES } from "../../support/report.js";

const PATH = "reports/a.md";
const BAD = report({ Summary: "Only one sentence." });
const long = (words) => report({ Findings: "word ".repeat(words) });

/** `after` is laid over `before`; null removes a file, and `renames` maps new paths to old. */
async function judge(before, after, { renames = {}, ...request } = {}) {
  const base = { ...SOURCE_FILES, ...before };
  const kept = Object.entries({ ...base, ...after }).filter(
    ([path, text]) => text !== null && !Object.values(renames).includes(path),
  );
  const changes = Object.entries(after).map(([path, text]) => {
    if (renames[path]) return { path, status: "renamed", previousPath: renames[path] };
    return { path, status: text === null ? "removed" : path in base ? "modified" : "added" };
  });
  const mergeBase = memorySnapshot(base);
  const head = memorySnapshot(Object.fromEntries(kept));
  return (
    await checkChanges({ head, mergeBase, policySource: mergeBase, changes, timer: untimed, ...request })
  ).verdict;
}

const outline = ({ files }) =>
  files.flatMap(({ findings }) => findings.map(({ rule, severity }) => `${severity} ${rule}`));

test("untouched and removed documents are not judged", async () => {
  expect(
    await judge({ [PATH]: BAD, "reports/b.md": BAD }, { "src/new.ts": "", "reports/b.md": null }),
  ).toMatchObject({ verdict: "accepted", files: [] });
});

describe("only new findings block", () => {
  const guess = (count) =>
    report({ Evidence: `\`src/cache.ts:1\` → leak\n\n${"It probably leaks.\n\n".repeat(count)}` });
  test.each([
    ["an old one, moved down", BAD, `\n\n${BAD}`, ["notice summary-sentences"]],
    [
      "a new one beside it",
      BAD,
      BAD.replace("# Cache review", ""),
      ["error title", "notice summary-sentences"],
    ],
    ["a second of the same", guess(1), guess(2), ["notice unsupported-guess", "error unsupported-guess"]],
    ["over budget and shrinking", long(3000), long(2900), ["notice token-budget"]],
    ["over budget and growing", long(3000), long(3001), ["error token-budget"]],
    [
      "a warning that became an error",
      report({ Findings: "```\nsrc/gone.ts:1\n```" }),
      report({ Findings: "src/gone.ts:1" }),
      ["error citation-file"],
    ],
    [
      "broken syntax always stands",
      `---\na: b: c\n---\n${report()}`,
      `---\na: b: c\n---\n${report()}\n`,
      ["error syntax"],
    ],
  ])("%s", async (_, before, after, expected) => {
    expect(outline(await judge({ [PATH]: before }, { [PATH]: after }))).toEqual(expected);
  });

  test("across a rename", async () => {
    const verdict = await judge(
      { [PATH]: BAD },
      { "reports/b.md": BAD },
      { renames: { "reports/b.md": PATH } },
    );
    expect(verdict).toMatchObject({
      verdict: "accepted",
      files: [{ path: "reports/b.md", previousPath: PATH, findings: [{ excused: { by: "base" } }] }],
    });
  });

  test("a draft that moves into scope has nothing excused", async () => {
    expect(
      outline(await judge({ "draft.md": BAD }, { [PATH]: BAD }, { renames: { [PATH]: "draft.md" } })),
    ).toEqual(["error summary-sentences"]);
  });
});

describe("a document keeps its kind", () => {
  test.each([
    [
      "when it drops the field that routed it",
      { "pkg/reports/a.md": report() },
      { "pkg/reports/a.md": "Hello." },
      {},
    ],
    [
      "when it is renamed to another kind's name",
      { [PATH]: report() },
      { "reports/continuation.md": BAD },
      { renames: { "reports/continuation.md": PATH } },
    ],
    ["when it is renamed out of scope", { [PATH]: report() }, { "a.md": BAD }, { renames: { "a.md": PATH } }],
    [
      "when it was rejected earlier",
      {},
      { "pkg/reports/a.md": "Hello." },
      { rememberedKinds: { "pkg/reports/a.md": "report" } },
    ],
    ["unless that was freeform", { "pkg/reports/a.md": "Hello." }, { "pkg/reports/a.md": BAD }, {}],
  ])("%s", async (_, before, after, request) => {
    expect(await judge(before, after, request)).toMatchObject({
      verdict: "rejected",
      files: [{ kind: "report" }],
    });
  });
});

describe("the policy comes from the base", () => {
  test("a change cannot loosen its own check", async () => {
    const verdict = await judge(
      {},
      { [PATH]: BAD, [CONFIG_PATH]: "mode: observe\nrules: { summary-sentences: off }" },
    );
    expect(verdict).toMatchObject({ verdict: "rejected", mode: "enforce" });
    expect(verdict.files[1]).toMatchObject({
      kind: "config",
      findings: [{ severity: "notice", message: holding("after merge") }],
    });
  });

  test("from its tip, not from the merge base", async () => {
    const policySource = memorySnapshot({ [CONFIG_PATH]: "rules: { summary-sentences: warning }" });
    expect(outline(await judge({}, { [PATH]: BAD }, { policySource }))).toEqual([
      "warning summary-sentences",
    ]);
  });

  test.each([
    ["breaking the config", {}, { [CONFIG_PATH]: "mod: observe" }, "rejected"],
    [
      "deleting a file that it names",
      { [CONFIG_PATH]: "kinds: { a: { template: t.md } }", "t.md": "" },
      { "t.md": null },
      "rejected",
    ],
    [
      "only repairing a broken one",
      { [CONFIG_PATH]: "mod: observe" },
      { [CONFIG_PATH]: "mode: observe" },
      "accepted",
    ],
    ["deleting a broken one", { [CONFIG_PATH]: "mod: observe" }, { [CONFIG_PATH]: null }, "accepted"],
    [
      "a repair that is still broken",
      { [CONFIG_PATH]: "mod: observe" },
      { [CONFIG_PATH]: "mode: obs" },
      "rejected",
    ],
    [
      "a repair with a document in tow",
      { [CONFIG_PATH]: "mod: observe" },
      { [CONFIG_PATH]: "mode: observe", [PATH]: BAD },
      "error",
    ],
    ["any other change under a broken one", { [CONFIG_PATH]: "mod: observe" }, { [PATH]: report() }, "error"],
  ])("%s", async (_, before, after, expected) => {
    expect((await judge(before, after)).verdict).toBe(expected);
  });
});

describe("limits", () => {
  test.each([
    ["too large", "x".repeat(256 * 1024 + 1), "file-size"],
    ["binary", Uint8Array.of(137, 80, 0, 1), "file-type"],
    ["UTF-16 with no byte-order mark", Buffer.from(report(), "utf16le"), "file-type"],
  ])("a file that is %s is refused, and the others are checked", async (_, content, rule) => {
    expect(outline(await judge({}, { [PATH]: content, "reports/b.md": BAD }))).toEqual([
      `error ${rule}`,
      "error summary-sentences",
    ]);
  });

  test("a small file that stalls the parser is interrupted, and refused", async () => {
    const hasty = { [CONFIG_PATH]: "limits: { file-seconds: 0.2 }" };
    const verdict = await judge(hasty, { [PATH]: `${"- ".repeat(20_000)}x` }, { timer: impatient });
    expect(outline(verdict)).toEqual(["error time-limit"]);
  });

  /** No clock is involved: the time runs out for whichever work reads `path` from this snapshot. */
  function stallingAt(path, files) {
    const snapshot = memorySnapshot({ ...SOURCE_FILES, ...files });
    const stall = new Error("Out of time");
    const within = (seconds, task) =>
      untimed.within(seconds, task).catch((error) => (error === stall ? undefined : Promise.reject(error)));
    const read = (each) => (each === path ? Promise.reject(stall) : snapshot.read(each));
    return { snapshot: { ...snapshot, read }, timer: { ...untimed, within } };
  }

  test("a file that is too slow leaves the others checked", async () => {
    const files = { [PATH]: report({ Findings: "See `slow.ts:1`." }), "reports/b.md": BAD };
    const { snapshot: head, timer } = stallingAt("slow.ts", { ...files, "slow.ts": "Slow\n" });
    expect(outline(await judge({}, files, { head, timer }))).toEqual([
      "error time-limit",
      "error summary-sentences",
    ]);
  });

  test("a file that was too slow can be repaired", async () => {
    const { snapshot: mergeBase, timer } = stallingAt(PATH, { [PATH]: BAD });
    expect((await judge({ [PATH]: BAD }, { [PATH]: report() }, { mergeBase, timer })).verdict).toBe(
      "accepted",
    );
  });

  test("too many bytes in all are refused with no document read", async () => {
    const head = {
      ...memorySnapshot({ [PATH]: "x".repeat(60), "reports/b.md": "x".repeat(70) }),
      read: () => Promise.reject(new Error("read")),
    };
    const verdict = await judge(
      { [CONFIG_PATH]: "limits: { total-bytes: 100 }" },
      { [PATH]: "", "reports/b.md": "" },
      { head },
    );
    expect(verdict).toMatchObject({
      verdict: "rejected",
      files: [{ path: "reports/b.md", findings: [{ rule: "total-size", measure: 30 }] }],
    });
  });

  test("files past the time for all are refused, never passed", async () => {
    let clock = 0;
    const many = Object.fromEntries(
      Array.from({ length: 100 }, (_, index) => [`reports/${index}.md`, report()]),
    );
    const { verdict, files } = await judge({}, many, {
      timer: { ...untimed, now: () => ++clock },
    });
    expect(verdict).toBe("rejected");
    expect(files).toHaveLength(100);
    expect(files[0].findings).toEqual([]);
    expect(files.at(-1).findings).toMatchObject([{ rule: "time-limit", message: holding("not reached") }]);
  });
});

test("a snapshot that cannot be read is neither a pass nor a rejection", async () => {
  const files = memorySnapshot({ ...SOURCE_FILES, [PATH]: report() });
  const head = {
    ...files,
    read: (path) => (path === PATH ? files.read(path) : Promise.reject(new Error("502"))),
  };
  expect(await judge({}, { [PATH]: "" }, { head })).toMatchObject({
    verdict: "error",
    error: "502",
    files: [],
  });
});

describe("a required document", () => {
  const before = {
    [CONFIG_PATH]:
      "kinds: { audit: { extends: report } }\ndocuments: [{ files: audits/*, kind: audit }]\nrequire:\n  - { kind: report, authors: ['Coder[bot]'], branches: agent/** }",
  };
  test.each([
    [
      "by a listed author",
      { author: "coder[bot]", branch: "x" },
      { "a.ts": "" },
      ["error document-required"],
    ],
    ["on a listed branch", { author: "x", branch: "agent/a/b" }, { "a.ts": "" }, ["error document-required"]],
    [
      "with another kind",
      { author: "x", branch: "agent/a" },
      { "HANDOFF.md": "Hi." },
      ["error document-required"],
    ],
    ["with one", { author: "x", branch: "agent/a" }, { [PATH]: report() }, []],
    ["with an heir of the kind", { author: "x", branch: "agent/a" }, { "audits/a.md": report() }, []],
    ["by anyone else", { author: "coderb", branch: "x" }, { "a.ts": "" }, []],
  ])("%s", async (_, pullRequest, after, expected) => {
    expect(outline(await judge(before, after, { pullRequest }))).toEqual(expected);
  });
});
