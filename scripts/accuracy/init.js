import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { check } from "../../dist/index.js";
import { readDocuments, share } from "./corpus.js";

const CLI = join(import.meta.dirname, "../../dist/cli.js");
const TARGET = 0.9;

/** Any error but one about what the document cites or says: contradictions and syntax count. */
const isStructural = ({ rule, severity }) =>
  severity === "error" && !rule.startsWith("citation-") && rule !== "secret" && rule !== "prompt-injection";

/** Runs `init` on the `known` documents, then checks `judged` under the config that it wrote. */
async function afterInit(corpus, known, judged) {
  const root = mkdtempSync(join(tmpdir(), "handoff-gate-accuracy-"));
  // The stand-ins of other files are blank, and `init` would take them for the team's documents.
  const add = (documents) => {
    for (const { file, path } of documents) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      copyFileSync(join(corpus, file), join(root, path));
    }
  };
  try {
    add(known);
    execFileSync(process.execPath, [CLI, "init"], { cwd: root, stdio: "pipe" });
    add(judged);
    const { files, error } = await check({ cwd: root });
    if (error) throw new Error(error);
    const paths = new Set(judged.map(({ path }) => path));
    const inScope = files.filter(({ path }) => paths.has(path));
    const sound = inScope.filter(({ findings }) => !findings.some(isStructural));
    return { all: judged.length, inScope: inScope.length, sound: sound.length };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

const total = (results, key) => results.reduce((sum, result) => sum + result[key], 0);

const totals = (results) => [
  `  in scope: ${share(total(results, "inScope"), total(results, "all"))}`,
  `  of those, with no structural error: ${share(total(results, "sound"), total(results, "inScope"))}`,
];

export async function measureInit(corpus) {
  const documents = readDocuments(corpus);
  const existing = [];
  const heldOut = [];
  for (const name of new Set(documents.map(({ repository }) => repository))) {
    const own = documents.filter(({ repository }) => repository === name);
    existing.push({ name, ...(await afterInit(corpus, own, own)) });
    const half = (parity) => own.filter((_, index) => index % 2 === parity);
    if (own.length > 1) heldOut.push(await afterInit(corpus, half(0), half(1)));
  }
  const judged = existing.filter(({ inScope }) => inScope > 0);
  const onTarget = judged.filter(({ sound, inScope }) => sound >= inScope * TARGET);
  return [
    "Existing documents after `init`",
    ...existing.map(
      ({ name, all, inScope, sound }) =>
        `  ${name}: ${share(sound, inScope)} with no structural error, ${all - inScope} out of scope`,
    ),
    ...totals(existing),
    `  repositories at ${TARGET * 100}% or more: ${share(onTarget.length, judged.length)}`,
    "Held out: `init` sees every second document, and the others are checked",
    ...totals(heldOut),
  ];
}
