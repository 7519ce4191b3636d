import { extname } from "node:path";
import words from "virtual:data/message/words";
import { findPhrase } from "../analysis/document/phrases.js";
import type { CitationResult, FileResult, Finding } from "../core/verdict.js";
import type { Kind } from "../engine/contract/rule.js";
import { askGit } from "../local/git.js";
import type { Workspace } from "../local/workspace.js";

const DEAD = ["citation-file", "citation-line"];
const MAX_LOOKUPS = 10;
const MAX_VERSIONS = 30;

/** Whether a recent version of a file, on any branch, has a line. A reviewer may have read that one. */
async function isOnSomeBranch({ root, isGit }: Workspace, path: string, line: number): Promise<boolean> {
  if (!isGit) return false;
  const ask = async (...args: string[]) =>
    (await askGit(root, ["--literal-pathspecs", ...args, "--", path]))?.split("\n").filter(Boolean) ?? [];
  const commits = await ask("rev-list", "--all", `--max-count=${MAX_VERSIONS}`);
  if (commits.length === 0) return false;
  const lengths = await ask("grep", "--no-color", "--count", "-h", "-e", "", ...commits);
  return lengths.some((length) => Number(length) >= line);
}

/**
 * Whether a dead citation is surely of this repository. In real answers, a bare name is often short for
 * a longer one, and "line 47" is often of another file than the last one named.
 */
async function isInvented(
  { path, ranges, resolved, status }: CitationResult,
  line: string,
  workspace: Workspace,
): Promise<boolean> {
  const { root, workTree } = workspace;
  const inside = path.replace(/^\.\//, "").replace(`${root}/`, "");
  const isSpeltOut = line.includes(`${path}:`) || line.includes(`${path}#L`);
  if (!isSpeltOut || findPhrase(line.replaceAll(path, ""), words.outside)) return false;
  if (status === "line-out-of-range")
    return resolved === inside && !(await isOnSomeBranch(workspace, inside, Math.max(...ranges.flat())));
  const folder = inside.slice(0, inside.indexOf("/") + 1);
  const isAlike = (file: string) => file.startsWith(folder) && extname(file) === extname(inside);
  if (folder === "" || !(await workTree.list()).some(isAlike)) return false;
  return !(await isOnSomeBranch(workspace, inside, 1));
}

interface Answered {
  text: string;
  kind: Kind;
  isSubagent: boolean;
  workspace: Workspace;
}

/**
 * The findings that an answer is held to: its test claims, a subagent's invented citations, and the rules
 * that the config sets for messages. A dead citation that may be of other code is only a warning.
 */
export async function findingsOfAnswer(
  result: FileResult,
  { text, kind, isSubagent, workspace }: Answered,
): Promise<Finding[]> {
  const lines = text.split(/\r\n?|\n/);
  const kept: Finding[] = [];
  let lookups = 0;
  for (const finding of result.findings.filter(({ severity }) => severity !== "notice")) {
    const entry = kind.rules.find(({ id }) => id === finding.rule);
    const rule = entry?.rule.id ?? "";
    if (rule === "claim-tests" || entry?.setAt?.[0] === "kinds") kept.push(finding);
    else if (isSubagent && DEAD.includes(rule) && finding.severity === "error") {
      const citation = result.citations.find(
        ({ line, column }) => line === finding.line && column === finding.column,
      );
      const isSure =
        citation &&
        lookups++ < MAX_LOOKUPS &&
        (await isInvented(citation, lines[finding.line - 1] ?? "", workspace));
      kept.push(isSure ? finding : { ...finding, severity: "warning" });
    }
  }
  return kept;
}
