import { groupBy } from "../../core/objects.js";
import { figure } from "../../core/words.js";
import type { RuleTally } from "./totals.js";

const FOLDER_DEPTH = 2;

/** The first column is text, and the others figures. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  const width = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  return cells.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join("  "),
  );
}

export const ruleTable = (rules: readonly RuleTally[]): string[] =>
  table([
    ["Rule", "Errors", "Warnings", "Documents"],
    ...rules.map(({ rule, errors, warnings, documents }) => [rule, errors, warnings, documents]),
  ]);

export const folderOf = (path: string): string =>
  path.includes("/") ? `${path.split("/").slice(0, -1).slice(0, FOLDER_DEPTH).join("/")}/` : path;

/** How many of the paths each upper folder holds, the fullest first. A file at the root stands for itself. */
export function countByFolder(paths: readonly string[]): [folder: string, files: number][] {
  return [...groupBy(paths, folderOf)]
    .map(([folder, { length }]): [string, number] => [folder, length])
    .toSorted((a, b) => b[1] - a[1]);
}
