import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { check } from "../../dist/index.js";

export const readDocuments = (corpus) =>
  JSON.parse(readFileSync(join(corpus, "manifest.json"), "utf8")).documents;

export const readLabels = (corpus) =>
  readFileSync(join(corpus, "citations.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Each tracked file's length in lines. */
export function readTree(corpus, document) {
  const rows = gunzipSync(readFileSync(join(corpus, document.tree)))
    .toString()
    .trim()
    .split("\n")
    .slice(1);
  return new Map(
    rows.map((row) => row.split("\t")).map(([path, lines]) => [path, Math.max(0, Number(lines))]),
  );
}

export function writeBlank(root, path, lines) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), "\n".repeat(lines));
}

/** Runs a task in a folder that has the document, and every other file as blank lines. */
export async function withStandIn(corpus, document, tree, task) {
  const root = mkdtempSync(join(tmpdir(), "handoff-gate-accuracy-"));
  try {
    for (const [path, lines] of tree) writeBlank(root, path, lines);
    copyFileSync(join(corpus, document.file), join(root, document.path));
    return await task(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** The results of checking documents as `freeform`, under the default policy. */
export async function checkFreeform(options) {
  const verdict = await check({
    kind: "freeform",
    config: join(import.meta.dirname, "defaults.yml"),
    ...options,
  });
  if (verdict.verdict === "error") throw new Error(`${options.cwd}: ${verdict.error}`);
  return verdict.files;
}

export const share = (part, whole) =>
  `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ""}`;
