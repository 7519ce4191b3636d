import type { Statement } from "../../../analysis/claims/statement.js";

export function placeOf({ type }: Statement): string {
  if (type === "listed-file") return "This list of changed files";
  return type === "verified-row" ? "This verified row" : "This ticked task";
}

/** The honest way to take a claim back. */
export function wayOutOf({ type }: Statement): string {
  if (type === "listed-file") return "If the work is not done, take the entry out and say so.";
  return `If the work is not done, ${type === "verified-row" ? "mark the row as failed or not verified" : "untick the task"}.`;
}
