import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SOURCE_FILES = 200;
const SOURCE_LINES = 120;
const REPORT_BYTES = 6000;
const NOUNS = "queue cache session ledger invoice router worker index schema token socket buffer".split(" ");
const VERBS = "holds drops repeats delays rejects rebuilds ignores records shares reorders".split(" ");

/**
 * A small seeded generator, so that every run measures the same files.
 * @param {number} seed
 */
function randomFrom(seed) {
  let state = seed + 1;
  return (/** @type {number} */ bound) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % bound;
  };
}

/** @param {number} line */
const nameAt = (line) => `${NOUNS[line % NOUNS.length]}Limit${line}`;

/** @type {(file: number, line: number) => string} */
const sourceLine = (file, line) => `export const ${nameAt(line)} = readLimit(${file}, ${line});`;

/**
 * A valid report of about 6 KB with prose, lists, a table, a code block, citations and quoted code.
 * It has some 16 citations. A dense one has some 40, and claims finished work too.
 * @param {number} number
 * @param {boolean} isDense
 */
function report(number, isDense) {
  const random = randomFrom(number);
  /** @param {string[]} words */
  const pick = (words) => words[random(words.length)];
  const sentence = () =>
    `The ${pick(NOUNS)} ${pick(VERBS)} each ${pick(NOUNS)} that the **${pick(NOUNS)}** ${pick(VERBS)} after ${random(900)} attempts, so the ${pick(NOUNS)} ${pick(VERBS)} it again.`;
  /** @type {(quoted?: boolean) => string} */
  const citation = (quoted) => {
    const [file, line] = [random(SOURCE_FILES), 1 + random(SOURCE_LINES)];
    return `\`src/module-${file}.ts:${line}\`${quoted ? `: \`${sourceLine(file, line)}\`` : ""}`;
  };
  const range = () => {
    const line = 1 + random(SOURCE_LINES - 9);
    return `src/module-${random(SOURCE_FILES)}.ts:${line}-${line + 1 + random(9)}`;
  };
  const claim = () => {
    const line = 1 + random(SOURCE_LINES);
    return `- [x] Added \`${nameAt(line)}\` to \`src/module-${random(SOURCE_FILES)}.ts\``;
  };
  /** @type {(count: number, make: (_: unknown, index: number) => string) => string} */
  const several = (count, make) => Array.from({ length: count }, make).join("\n");
  const opening = `# Review ${number}

**Generated**: 2026-03-02T10:00:00Z
**Agent**: reviewer
**Task**: PERF-${number}

## Summary

${sentence()} ${sentence()}

## Findings

| Part | Place | Attempts |
|---|---|---|
${several(isDense ? 9 : 5, () => `| ${pick(NOUNS)} | ${citation()} | ${random(900)} |`)}

\`\`\`ts
${several(4, (_, line) => sourceLine(0, line + 1))}
\`\`\`
`;
  const done = isDense ? `\n### Completed\n\n${several(3, claim)}\n` : "";
  const closing = `${done}
## Recommendations

${several(3, (_, index) => `${index + 1}. [P${index + 1}] Replace the ${pick(NOUNS)} in the ${pick(NOUNS)} with one that has a fixed size.`)}

## Evidence

**Claim**: ${sentence()}
**Evidence**:

${several(3, () => `- ${citation(true)}`)}

**Reasoning**: no limit → repeated work
`;
  let findings = "";
  for (let index = 1; opening.length + findings.length + closing.length < REPORT_BYTES - 300; index++) {
    const body = isDense
      ? `${sentence()} See ${citation()} and ${range()}.\n${sentence()} ${sentence()}\n\n- ${citation(true)}\n- ${sentence()} (\`${range()}\`)`
      : `${several(3, sentence)} See ${citation()}.\n\n${several(2, () => `- ${sentence()}`)}`;
    findings += `\n### Finding ${index}\n\n${body}\n`;
  }
  return opening + findings + closing;
}

/**
 * A git repository of `reports` reports, the sources that they cite, and `otherFiles` more.
 * @param {string} root
 * @param {{ reports: number, isDense?: boolean, otherFiles?: number }} size
 */
export function makeRepository(root, { reports, isDense = false, otherFiles = 0 }) {
  /** @type {(path: string, text: string) => void} */
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (let file = 0; file < SOURCE_FILES; file++) {
    write(
      `src/module-${file}.ts`,
      Array.from({ length: SOURCE_LINES }, (_, line) => `${sourceLine(file, line + 1)}\n`).join(""),
    );
  }
  for (let number = 0; number < reports; number++)
    write(`reports/review-${number}.md`, report(number, isDense));
  for (let file = 0; file < otherFiles; file++)
    write(`packages/p${file % 100}/lib/d${file % 2000}/file-${file}.ts`, "");
  // Long lines are no fault here, and printing thousands of findings would slow the linter unfairly.
  write(".markdownlint.json", '{ "line-length": false, "table-column-style": false }');
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  execFileSync("git", ["add", "--all"], { cwd: root });
  return root;
}
