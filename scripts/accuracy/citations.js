import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  checkFreeform,
  readDocuments,
  readLabels,
  readTree,
  share,
  withStandIn,
  writeBlank,
} from "./corpus.js";

const LIVE = ["ok", "ok-suffix", "ambiguous"];
const DEAD = ["missing-file", "line-out-of-range"];

const nameOf = (path) => path.split(/[\\/]/).at(-1);

/** A label for two cells or fields covers more than the path, so its line and text are compared. */
function isAt(label, { line, column }) {
  const rows = label.raw.split("\n");
  if (rows.length > 1 || label.form === "table") return line >= label.line && line < label.line + rows.length;
  // A URL's label leaves out the scheme.
  return (
    line === label.line &&
    column >= label.column - "https://".length &&
    column <= label.column + Array.from(label.raw).length
  );
}

const isFound = (label, { citations }) =>
  citations.some(
    (citation) =>
      isAt(label, citation) &&
      nameOf(citation.path) === nameOf(label.path) &&
      String(citation.ranges[0]) === String([label.start, label.end]),
  );

const findingsAt = (label, { findings }) =>
  findings.filter((finding) => finding.rule.startsWith("citation-") && isAt(label, finding));

/** The worst that a dead citation draws. A notice counts as nothing. */
function catchOf(label, result) {
  const drawn = findingsAt(label, result).filter(({ rule }) => /^citation-(?:file|line)$/.test(rule));
  return ["error", "warning"].find((worst) => drawn.some(({ severity }) => severity === worst)) ?? false;
}

/** Kills the live citations twice: by cutting each file short of its first cited line, then by deleting it. */
async function measureKilled(root, document, labels, tree, record) {
  const victims = labels.filter(
    ({ status, resolved }) => status?.startsWith("ok") && resolved !== document.path,
  );
  const files = new Set(victims.map(({ resolved }) => resolved));
  const judge = async () => (await checkFreeform({ cwd: root, paths: [document.path] }))[0];
  for (const file of files) {
    const starts = victims.filter(({ resolved }) => resolved === file).map(({ start }) => start);
    writeBlank(root, file, Math.min(...starts) - 1);
  }
  const shortened = await judge();
  for (const label of victims) record("shortened", label, catchOf(label, shortened));
  for (const file of files) rmSync(join(root, file));
  const deleted = await judge();
  // With a namesake left, the citation is alive by the corpus's own definition.
  const left = Array.from(tree.keys()).filter((path) => !files.has(path));
  for (const label of victims.filter(({ path }) => !left.some((other) => other.endsWith(`/${path}`))))
    record("deleted", label, catchOf(label, deleted));
}

function measureWritten(result, labels, record) {
  for (const label of labels) {
    if (label.kind === "citation")
      record(["colon", "anchor"].includes(label.form) ? "colon" : "prose", label, isFound(label, result));
    if (label.kind === "lookalike" || LIVE.includes(label.status))
      record(
        "spared",
        label,
        findingsAt(label, result).every(({ severity }) => severity !== "error"),
      );
    if (DEAD.includes(label.status)) record("dead", label, catchOf(label, result));
  }
}

/** Recall, false errors and catches, in stand-in repositories. */
export async function measureCitations(corpus, { list }) {
  const allLabels = readLabels(corpus);
  const trials = [];
  const errors = [];
  const documents = readDocuments(corpus);
  for (const document of documents) {
    const labels = allLabels.filter(({ doc }) => doc === document.file);
    const tree = readTree(corpus, document);
    const record = (measure, label, outcome) => trials.push({ measure, label, outcome });
    await withStandIn(corpus, document, tree, async (root) => {
      const [result] = await checkFreeform({ cwd: root, paths: [document.path] });
      for (const { severity, line, message } of result.findings)
        if (severity === "error") errors.push(`  error ${document.file}:${line} ${message}`);
      measureWritten(result, labels, record);
      if (labels.length > 0) await measureKilled(root, document, labels, tree, record);
    });
  }
  const rate = (measure, wanted = true) => {
    const counted = trials.filter((trial) => trial.measure === measure);
    return share(counted.filter(({ outcome }) => outcome === wanted).length, counted.length);
  };
  const catches = (measure) =>
    `errors ${rate(measure, "error")}, warnings ${rate(measure, "warning")}, missed ${rate(measure, false)}`;
  const misses = trials.filter(({ outcome }) => !outcome);
  return [
    `Documents checked: ${documents.length}, with ${errors.length} errors of any rule`,
    `Colon and anchor citations found: ${rate("colon")}`,
    `Prose and table citations found: ${rate("prose")}`,
    `Live citations and look-alikes that draw an error: ${rate("spared", false)}`,
    `Real dead citations: ${catches("dead")}`,
    `Planted, by cutting the file short: ${catches("shortened")}`,
    `Planted, by deleting the file: ${catches("deleted")}`,
    ...(list ? errors : []),
    ...(list
      ? misses.map(({ measure, label }) => `  miss (${measure}) ${label.doc}:${label.line} ${label.raw}`)
      : []),
  ];
}
