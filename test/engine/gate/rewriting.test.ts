import { expect, test } from "vitest";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";
import { checkChanges } from "../../../src/engine/gate/changes.js";
import { untimed } from "../../support/check.js";

const CONFIG = `documents: [{ files: "notes/*.md", kind: note }]
kinds: { note: { extends: freeform, rules: { required-sections: { sections: [Evidence] } } } }`;

const OLD = `# Cache

The cache keeps every key for ever, so memory grows with each request that the shop serves in a day.
Entries are written by the checkout and read by the search page, which share nothing else between them.

Keys are never evicted (\`src/evict.ts:4\`).
`;

async function errorsAfter(text, path = "notes/cache.md") {
  const config = { ".github/handoff-gate.yml": CONFIG };
  const mergeBase = memorySnapshot({ ...config, "notes/cache.md": OLD });
  const status = path === "notes/cache.md" ? "modified" : "renamed";
  const { verdict } = await checkChanges({
    head: memorySnapshot({ ...config, [path]: text }),
    mergeBase,
    policySource: mergeBase,
    changes: [{ path, status, previousPath: "notes/cache.md" }],
    timer: untimed,
  });
  return verdict.files[0].findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
}

test.each([
  ["a typo is fixed", OLD.replace("for ever", "forever")],
  ["the text is wrapped anew", OLD.replaceAll(/ (?=never|memory|which)/g, "\n")],
  ["the statement is touched up", OLD.replace("Keys are never evicted", "The keys are **never** evicted")],
])("old errors stay excused when %s", async (_, text) => {
  expect(await errorsAfter(text)).toEqual([]);
});

test("a rename alone keeps them excused", async () => {
  expect(await errorsAfter(OLD, "notes/memory.md")).toEqual([]);
});

test("a new statement cannot use an old dead citation", async () => {
  const text = OLD.replace("Keys are never evicted", "Refunds are idempotent");
  expect(await errorsAfter(text)).toEqual(["citation-file"]);
});

test("a rewritten report is judged as a new one", async () => {
  const text = "# Payments\n\nRefunds are now idempotent, and every retry was tested (`src/evict.ts:4`).\n";
  expect(await errorsAfter(text)).toEqual(["required-sections", "citation-file"]);
});

test("so is one that is renamed and extended", async () => {
  const text = `${OLD}\nRefunds are now idempotent, and each of the three retries was tested against the bank's own sandbox.\n`;
  expect(await errorsAfter(text)).toEqual([]);
  expect(await errorsAfter(text, "notes/payments.md")).toEqual(["required-sections"]);
});
