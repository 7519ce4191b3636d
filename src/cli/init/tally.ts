import { groupBy } from "../../core/objects.js";
import { type FileResult, isFile, isRejected } from "../../core/verdict.js";
import { count, figure } from "../../core/words.js";

/** The first column is text, and the others figures. */
function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  const width = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  return cells.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join("  "),
  );
}

/** What a check of the existing documents finds, by kind and by rule. */
export function tally(results: readonly FileResult[]): string[] {
  const files = results.filter(isFile);
  if (files.length === 0)
    return ["No documents yet. `handoff-gate new report` prints one to fill in and save under `reports/`."];
  const kinds = [...groupBy(files, ({ kind }) => kind)]
    .map(([kind, group]) => [kind, group.length, group.filter(isRejected).length] as const)
    .toSorted((a, b) => b[1] - a[1]);
  const findings = files.flatMap(({ path, findings: all }) =>
    all.flatMap(({ rule, severity }) => (severity === "notice" ? [] : { path, rule, severity })),
  );
  const rules = [...groupBy(findings, ({ rule }) => rule)]
    .map(([rule, group]) => {
      const errors = group.filter(({ severity }) => severity === "error").length;
      return [rule, errors, group.length - errors, new Set(group.map(({ path }) => path)).size] as const;
    })
    .toSorted((a, b) => b[1] - a[1] || b[2] - a[2]);
  const byKind = table([["Kind", "Documents", "Rejected"], ...kinds]);
  if (rules.length === 0)
    return [...byKind, "", `No error or warning in ${count(files.length, "document")}.`];
  return [
    ...byKind,
    "",
    ...table([["Rule", "Errors", "Warnings", "Documents"], ...rules]),
    "",
    "`handoff-gate check` shows each finding. A pull request answers only for the documents that it changes.",
  ];
}
