import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkFreeform, readDocuments, share } from "./corpus.js";

const SAMPLED_WARNINGS = 60;
const SAMPLED_EDITS = 40;
/** So that one long, stale document cannot fill the sample. */
const MAX_PER_DOCUMENT = 3;
const MAX_OTHER_DOCUMENTS = 120;
const AGENT_DOCUMENT =
  /(?:^|\/)(?:\.planning|thoughts|reports?|handoffs?|gates|audits?|reviews?|research)\/.*\.md$/i;

const git = (clone, ...args) =>
  execFileSync("git", ["-C", clone, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });
const digest = (text) => createHash("sha256").update(text).digest("hex");

/** Each corpus document at its own commit, and the repository's other agent documents at the newest of those. */
function plan(documents, clone) {
  const paths = new Map(documents.map(({ commit }) => [commit, []]));
  for (const { commit, path } of documents) paths.get(commit).push(path);
  const newest = documents
    .toSorted((a, b) => Date.parse(a.commit_date) - Date.parse(b.commit_date))
    .at(-1).commit;
  const others = git(clone, "ls-tree", "-rz", "--name-only", newest)
    .split("\0")
    .filter((path) => AGENT_DOCUMENT.test(path) && !documents.some((document) => document.path === path));
  paths
    .get(newest)
    .push(...others.sort((a, b) => digest(a).localeCompare(digest(b))).slice(0, MAX_OTHER_DOCUMENTS));
  return paths;
}

/** A clone may lack a large file. Then the documents that cite it are named and left out. */
async function checkAll(cwd, head, paths) {
  try {
    return await checkFreeform({ cwd, head, paths });
  } catch (error) {
    if (paths.length === 1) {
      console.error(`Left out ${paths[0]}: ${error.message}`);
      return [];
    }
    const half = paths.length >> 1;
    return [
      ...(await checkAll(cwd, head, paths.slice(0, half))),
      ...(await checkAll(cwd, head, paths.slice(half))),
    ];
  }
}

async function* results(corpus, clones) {
  const documents = readDocuments(corpus);
  for (const repository of new Set(documents.map((document) => document.repository))) {
    const clone = join(clones, repository.replace("/", "__"));
    if (!existsSync(clone)) throw new Error(`There is no clone of ${repository} at ${clone}.`);
    const own = documents.filter((document) => document.repository === repository);
    for (const [head, paths] of plan(own, clone))
      for (const file of await checkAll(clone, head, paths))
        yield { repository, clone, head, file, isInCorpus: own.some(({ path }) => path === file.path) };
  }
}

function draw(cases, size, seed) {
  const taken = new Map();
  return cases
    .map((one) => ({ ...one, rank: digest(`${seed} ${one.id}`) }))
    .sort((a, b) => a.rank.localeCompare(b.rank))
    .filter(({ file }) => taken.set(file, (taken.get(file) ?? 0) + 1).get(file) <= MAX_PER_DOCUMENT)
    .slice(0, size);
}

/** What a judge needs: the document's words, the cited lines, and the line that the finding names. */
function describe({ id, repository, clone, head, file, finding }) {
  const { resolved, ranges } = file.citations.find(
    ({ line, column }) => line === finding.line && column === finding.column,
  );
  const show = (path, numbers, width) => {
    const lines = git(clone, "show", `${head}:${path}`).split("\n");
    return numbers.map((number) => `    ${number}: ${lines[number - 1]?.trim().slice(0, width) ?? ""}`);
  };
  const [start, end] = ranges[0];
  const named = /it is at lines? (\d+)/.exec(finding.message)?.[1] ?? finding.edit?.to.match(/^L?(\d+)/)?.[1];
  return [
    `  ${id} ${repository} ${file.path}:${finding.line}`,
    `    ${finding.message}${finding.edit ? ` Edit: ${finding.edit.to}` : ""}`,
    ...show(file.path, [finding.line], 300),
    ...show(resolved, [...new Set([start, start + 1, end, Number(named ?? end)])], 100),
  ];
}

function score(name, sample, labels, list) {
  const judged = sample.filter(({ id }) => id in labels);
  const right = judged.filter(({ id }) => labels[id]).length;
  return [
    `${name} that are right (model-labelled): ${share(right, judged.length)}; ${sample.length - judged.length} more in the sample have no label`,
    ...(list ? sample.filter(({ id }) => !labels[id]).flatMap(describe) : []),
  ];
}

/** How often quoted code is compared, and how a seeded sample of warnings and edits was labelled. */
export async function measureQuotes(corpus, { clones, seed, list }) {
  const checked = [];
  for await (const result of results(corpus, clones)) checked.push(result);
  const cases = checked.flatMap((result) =>
    result.file.findings
      .filter(({ rule }) => rule.startsWith("citation-"))
      .map((finding) => {
        const identity = [result.head, result.file.path, finding.line, finding.message, finding.edit?.to];
        return { ...result, finding, id: digest(identity.join("\n")).slice(0, 10) };
      }),
  );
  const warnings = cases.filter(({ finding }) => finding.rule === "citation-quote");
  const edits = cases.filter(({ finding }) => finding.edit);
  const labels = JSON.parse(readFileSync(join(import.meta.dirname, "labels.json"), "utf8"));
  const judged = (subset) => {
    const citations = subset.flatMap(({ file }) => file.citations);
    return `${share(citations.filter(({ quote }) => quote).length, citations.length)} in ${subset.length} documents`;
  };
  return [
    `Citations whose quoted code was judged: ${judged(checked)}`,
    `  the corpus's own: ${judged(checked.filter(({ isInCorpus }) => isInCorpus))}`,
    `Quoted-code warnings: ${warnings.length}. Fix edits: ${edits.length}`,
    ...score("Sampled warnings", draw(warnings, SAMPLED_WARNINGS, seed), labels.warnings, list),
    ...score("Sampled edits", draw(edits, SAMPLED_EDITS, seed), labels.edits, list),
  ];
}
