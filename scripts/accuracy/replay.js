// Runs `init` and `replay` on real repositories, as a new user would. docs/accuracy.md gives the method.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { isAgentDocument } from "./agent-documents.js";

const USAGE = `Usage: node scripts/accuracy/replay.js FOLDER_OF_CLONES [NAME...]
  --last N      commits to replay in each (default 40)
  --no-init     go by the built-in policy
  --list        print each finding, and each agent document that was not read
  --save DIR    keep each repository's JSON
  --cli FILE    measure another build`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    last: { type: "string", default: "40" },
    "no-init": { type: "boolean", default: false },
    list: { type: "boolean", default: false },
    save: { type: "string" },
    cli: { type: "string", default: join(import.meta.dirname, "../../dist/cli.js") },
  },
});
const [folder, ...chosen] = positionals;
if (folder === undefined || !existsSync(folder)) {
  console.error(USAGE);
  process.exit(2);
}

/** @typedef {import("../../src/cli/replay/replay.js").Replay} Replay */

/**
 * @param {string} source
 * @returns {{ replay: Replay, seconds: number }}
 */
function replayOf(source) {
  const root = mkdtempSync(join(tmpdir(), "handoff-gate-replay-"));
  const cli = resolve(values.cli);
  try {
    execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", source, root]);
    execFileSync("git", ["-C", root, "read-tree", "HEAD"]);
    // A mirror may lack its largest files. The rest are still checked out.
    spawnSync("git", ["-C", root, "checkout-index", "--all"]);
    // Permalinks are judged by the repository's name.
    const origin = spawnSync("git", ["-C", source, "remote", "get-url", "origin"], { encoding: "utf8" });
    if (origin.status === 0)
      execFileSync("git", ["-C", root, "remote", "set-url", "origin", origin.stdout.trim()]);
    if (!values["no-init"]) execFileSync(process.execPath, [cli, "init"], { cwd: root, stdio: "pipe" });
    const start = performance.now();
    const args = [cli, "replay", "--last", values.last, "--format", "json"];
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: root,
      encoding: "utf8",
      maxBuffer: 2 ** 29,
    });
    if (stdout === "") throw new Error(`${source}: ${stderr}`);
    return { replay: JSON.parse(stdout), seconds: (performance.now() - start) / 1000 };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** @param {Replay} replay */
function figuresOf({ totals, commits }) {
  const paths = commits.flatMap(({ files }) =>
    files.flatMap(({ path, staleOnly }) => (staleOnly ? [] : path)),
  );
  const missed = commits.flatMap(({ skipped }) => skipped).filter(isAgentDocument);
  return { ...totals, covered: paths.filter(isAgentDocument).length, missed: missed.length };
}

/** @param {ReturnType<typeof figuresOf>[]} all */
function summaryOf(all) {
  const sum = (/** @type {keyof ReturnType<typeof figuresOf>} */ key) =>
    all.reduce((total, one) => total + one[key], 0);
  const changed = sum("covered") + sum("missed");
  return [
    `read ${sum("covered")} of ${changed} agent documents (${((100 * sum("covered")) / (changed || 1)).toFixed(1)}%)`,
    `blocked ${sum("blocked")} of ${sum("commits")} commits`,
    `${sum("warnings")} warnings in ${sum("read")} documents (${(sum("warnings") / (sum("read") || 1)).toFixed(2)} each)`,
    ...(sum("notChecked") > 0 ? [`${sum("notChecked")} commits not checked`] : []),
  ].join(", ");
}

/** @param {Replay} replay */
function listing({ commits }) {
  const findings = commits.flatMap(({ commit, files, error }) => [
    ...(error ? [`  ${commit.slice(0, 7)} not checked: ${error}`] : []),
    ...files.flatMap(({ path, findings: all }) =>
      all
        .filter(({ severity }) => severity !== "notice")
        .map(
          ({ severity, rule, line, message, excerpt }) =>
            `  ${severity} ${rule} ${commit.slice(0, 7)} ${path}:${line} ${message}${excerpt ? ` | ${excerpt.text.trim()}` : ""}`,
        ),
    ),
  ]);
  const missed = new Set(commits.flatMap(({ skipped }) => skipped).filter(isAgentDocument));
  return [...findings, ...[...missed].map((path) => `  unread ${path}`)];
}

const names =
  chosen.length > 0 ? chosen : readdirSync(folder).filter((name) => existsSync(join(folder, name, ".git")));
const measured = names.map((name) => {
  const { replay, seconds } = replayOf(resolve(folder, name));
  console.log(`${name}: ${summaryOf([figuresOf(replay)])}, ${seconds.toFixed(1)} s`);
  if (values.list) for (const line of listing(replay)) console.log(line);
  if (values.save) {
    const file = join(values.save, `${name}.json`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(replay));
  }
  return { figures: figuresOf(replay), rules: replay.rules };
});

console.log(`\nAll ${names.length}: ${summaryOf(measured.map(({ figures }) => figures))}`);
const tallies = measured.flatMap(({ rules }) => rules);
for (const rule of new Set(tallies.map((tally) => tally.rule))) {
  const sum = (/** @type {"errors" | "warnings"} */ key) =>
    tallies.reduce((total, tally) => total + (tally.rule === rule ? tally[key] : 0), 0);
  console.log(`  ${rule}: ${sum("errors")} errors, ${sum("warnings")} warnings`);
}
