// Measures `claim-file` and `claim-name` on real repositories. docs/accuracy.md gives the method.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { isAgentDocument } from "./agent-documents.js";
import { candidatesIn } from "./claims/choose.js";
import { entriesOf, git } from "./claims/git.js";
import { commitWithout, hashOf } from "./claims/plant.js";

const USAGE = `Usage: node scripts/accuracy/claims.js FOLDER_OF_CLONES [NAME...]
  --last N        commits that change agent documents to take from each (default 20)
  --seed N        which claims are planted (default 1)
  --only PART     "planted" or "untouched"
  --list          print each finding on untouched history, and each lie that was missed
  --unchecked     also print each claim on untouched history that was not checked
  --keep DIR      keep the planted commits there, and use them again
  --library FILE  measure another build`;

/** Of each type. More at once would change what a repository looks like. */
const LIES_A_COMMIT = 2;
const TYPES = /** @type {const} */ (["file", "name", "bare name"]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    last: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
    list: { type: "boolean", default: false },
    unchecked: { type: "boolean", default: false },
    keep: { type: "string" },
    library: { type: "string", default: join(import.meta.dirname, "../../dist/index.js") },
  },
});
const [folder, ...chosen] = positionals;
if (folder === undefined || !existsSync(folder)) {
  console.error(USAGE);
  process.exit(2);
}

/** @type {typeof import("handoff-gate")} */
const { check } = await import(pathToFileURL(resolve(values.library)).href);

/**
 * @typedef {import("./claims/choose.js").Candidate} Candidate
 * @typedef {{ base: string, head: string, lies: Candidate[] }} Planting
 */

const totals = { commits: 0, documents: 0, unchecked: 0 };
/** @type {Map<string, number>} */
const counts = new Map();
/** @param {string} key */
const add = (key) => counts.set(key, (counts.get(key) ?? 0) + 1);
/** @param {string} line */
const list = (line) => values.list && console.log(`  ${line}`);

/**
 * The results for a change under the built-in policy. None if it could not be checked.
 * @param {string} cwd
 * @param {{ base: string, head: string }} sides
 */
async function judge(cwd, { base, head }) {
  const { files, error } = await check({
    cwd,
    base,
    head,
    config: join(import.meta.dirname, "defaults.yml"),
  });
  if (error) console.log(`  ${head.slice(0, 7)} could not be checked: ${error}`);
  if (error) totals.unchecked++;
  return files.filter(({ staleOnly }) => !staleOnly);
}

/** @param {string} root */
function commitsOf(root) {
  const log = ["log", "--first-parent", "--min-parents=1", "-m", "--no-renames", "--diff-filter=AM", "-z"];
  return git(root, [...log, "--name-only", "--format=%x01%H", "--", "*.md"])
    .split("\x01")
    .map((entry) => entriesOf(entry).map((part) => part.trim()))
    .flatMap(([commit = "", ...paths]) => (paths.some(isAgentDocument) ? commit : []))
    .slice(0, Number(values.last));
}

/**
 * @param {string} root
 * @param {string} commit
 * @param {import("handoff-gate").FileResult[]} files
 * @returns {Planting | null}
 */
function plant(root, commit, files) {
  const documents = files.filter(({ path }) => path.endsWith(".md"));
  const rank = (/** @type {Candidate} */ one) =>
    hashOf([values.seed, one.document, one.line, one.target].join());
  const shuffled = candidatesIn(root, commit, documents)
    .map((one) => ({ one, rank: rank(one) }))
    .toSorted((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ one }) => one);
  const distinct = [...new Map(shuffled.map((one) => [one.target, one])).values()];
  const lies = TYPES.flatMap((type) => distinct.filter((one) => one.type === type).slice(0, LIES_A_COMMIT));
  if (lies.length === 0) return null;
  const taken = {
    files: lies.flatMap(({ type, target }) => (type === "file" ? target : [])),
    names: lies.flatMap(({ type, target }) => (type === "file" ? [] : target)),
    documents: files.map(({ path }) => path),
  };
  const base = commitWithout(root, `${commit}^`, taken);
  return { base, head: commitWithout(root, commit, { ...taken, parent: base }), lies };
}

/**
 * A lie is flagged if an error or a warning in its document names it. A document need not be told twice.
 * @param {string} root
 * @param {string} commit
 * @param {Planting} planting
 */
async function measurePlanted(root, commit, planting) {
  const files = await judge(root, planting);
  for (const { type, form, document, line, written, target, text } of planting.lies) {
    const result = files.find(({ path }) => path === document);
    const name = target.slice(target.lastIndexOf("/") + 1);
    const isFlagged = result?.findings.some(
      ({ rule, severity, subject }) =>
        severity !== "notice" &&
        (type === "file" ? /^(?:claim|citation)-file$/.test(rule) : rule === "claim-name") &&
        subject.split(/[/:]/).includes(name),
    );
    for (const key of [type, `${type} in a ${form}`]) {
      add(`planted ${key}`);
      if (isFlagged) add(`flagged ${key}`);
    }
    const claim = result?.claims.find((one) => one.line === line && one.text.includes(name));
    const fate = claim ? `${claim.status}: ${claim.resolved ?? claim.detail}` : "no claim";
    if (!isFlagged)
      list(`missed ${type} ${written} (${fate}) ${commit.slice(0, 7)} ${document}:${line} | ${text.trim()}`);
  }
}

/**
 * @param {string} root
 * @param {string} commit
 * @param {import("handoff-gate").FileResult[]} files
 */
function measureUntouched(root, commit, files) {
  totals.commits++;
  totals.documents += files.length;
  for (const { path, claims, findings } of files) {
    for (const { type, status } of claims) if (type !== "tests") add(`${type} claims ${status}`);
    const found = findings.filter(
      ({ rule, severity }) => /^claim-(?:file|name)$/.test(rule) && severity !== "notice",
    );
    const unchecked = claims.filter(
      ({ type, status }) => values.unchecked && type !== "tests" && status === "not-checked",
    );
    const lines =
      found.length + unchecked.length > 0 ? git(root, ["show", `${commit}:${path}`]).split("\n") : [];
    for (const { text, detail, line } of unchecked)
      list(
        `unchecked ${text} (${detail}) ${commit.slice(0, 7)} ${path}:${line} | ${lines[line - 1]?.trim()}`,
      );
    for (const { rule, severity, line, message } of found) {
      add(`${rule} ${severity}s`);
      list(
        `${severity} ${rule} ${commit.slice(0, 7)} ${path}:${line} ${message} | ${lines[line - 1]?.trim()}`,
      );
    }
  }
}

/**
 * @param {string} source
 * @param {string} root a clone of it, which takes the planted commits
 */
async function measure(source, root) {
  if (!existsSync(root)) git(source, ["clone", "--quiet", "--shared", "--no-checkout", ".", root]);
  // Some paths start with the repository's name.
  git(root, [
    "config",
    "remote.origin.url",
    git(source, ["config", "--default=", "remote.origin.url"]).trim(),
  ]);
  for (const commit of commitsOf(root)) {
    const kept = join(root, ".git", `planted-${values.seed}-${commit}.json`);
    const isKept = existsSync(kept);
    const files =
      values.only === "planted" && isKept ? [] : await judge(root, { base: `${commit}^`, head: commit });
    if (values.only !== "planted") measureUntouched(root, commit, files);
    if (values.only === "untouched") continue;
    if (!isKept) writeFileSync(kept, JSON.stringify(plant(root, commit, files)));
    const planting = JSON.parse(readFileSync(kept, "utf8"));
    if (planting) await measurePlanted(root, commit, planting);
  }
}

const work = values.keep ?? mkdtempSync(join(tmpdir(), "handoff-gate-claims-"));
const names =
  chosen.length > 0 ? chosen : readdirSync(folder).filter((name) => existsSync(join(folder, name, ".git")));
try {
  for (const name of names) {
    console.log(name);
    await measure(resolve(folder, name), resolve(work, name));
  }
} finally {
  if (!values.keep) rmSync(work, { recursive: true, force: true });
}

console.log(`\n${names.length} repositories; ${totals.unchecked} changes could not be checked.`);
if (totals.commits > 0) console.log(`Untouched: ${totals.commits} commits, ${totals.documents} documents.`);
for (const [key, total] of [...counts].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
  const flagged = counts.get(key.replace("planted", "flagged")) ?? 0;
  if (key.startsWith("planted"))
    console.log(`  ${key}: ${flagged} of ${total} flagged (${((100 * flagged) / total).toFixed(1)}%)`);
  else if (!key.startsWith("flagged")) console.log(`  ${key}: ${total}`);
}
