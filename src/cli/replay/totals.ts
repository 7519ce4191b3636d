import { groupBy } from "../../core/objects.js";
import { type FileResult, isFile, isJudged, type Severity } from "../../core/verdict.js";
import type { ReplayedCommit } from "./replay.js";

/** A document counts once for each commit that changes it. */
export interface Totals {
  commits: number;
  blocked: number;
  /** Commits that pass with a warning. */
  warned: number;
  notChecked: number;
  read: number;
  skipped: number;
  errors: number;
  warnings: number;
}

export interface RuleTally {
  rule: string;
  errors: number;
  warnings: number;
  documents: number;
}

const countOf = (files: readonly FileResult[], wanted: Severity) =>
  files.flatMap(({ findings }) => findings).filter(({ severity }) => severity === wanted).length;

export const isWarned = ({ verdict, files }: ReplayedCommit): boolean =>
  verdict === "accepted" && countOf(files, "warning") > 0;

export function totalsOf(commits: readonly ReplayedCommit[]): Totals {
  const files = commits.flatMap((commit) => commit.files);
  return {
    commits: commits.length,
    blocked: commits.filter(({ verdict }) => verdict === "rejected").length,
    warned: commits.filter(isWarned).length,
    notChecked: commits.filter(({ verdict }) => verdict === "error").length,
    read: files.filter(isFile).filter(isJudged).length,
    skipped: commits.flatMap(({ skipped }) => skipped).length,
    errors: countOf(files, "error"),
    warnings: countOf(files, "warning"),
  };
}

/** Errors and warnings by rule, the most errors first. */
export function tallyRules(files: readonly FileResult[]): RuleTally[] {
  const findings = files.flatMap((file) =>
    file.findings.flatMap(({ rule, severity }) => (severity === "notice" ? [] : { file, rule, severity })),
  );
  return [...groupBy(findings, ({ rule }) => rule)]
    .map(([rule, group]) => {
      const errors = group.filter(({ severity }) => severity === "error").length;
      const documents = new Set(group.map(({ file }) => file)).size;
      return { rule, errors, warnings: group.length - errors, documents };
    })
    .toSorted((a, b) => b.errors - a.errors || b.warnings - a.warnings);
}
