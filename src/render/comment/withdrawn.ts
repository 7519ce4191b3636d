import type { FileResult, Withdrawal } from "../../core/verdict.js";
import { count } from "../../core/words.js";
import { code, fileLink } from "./inert.js";
import type { View } from "./view.js";

const MAX_LISTED = 20;

function itemOf({ path }: FileResult, { rule, line, revision, text }: Withdrawal, view: View): string {
  // Only a statement that could be read there is known to be in that commit under this path.
  const root =
    text && revision && view.revision ? view.filesUrl?.replace(view.revision, revision) : undefined;
  const place = fileLink(`line ${line} of the rejected version`, root, path, [line, line]);
  return `- ${code(path)}, ${place} (${rule ? code(rule) : "a failed row"})${text ? `: ${code(text)}` : ""}`;
}

/** A reviewer sees only the last version, and would not know what the author had claimed before. */
export function withdrawnSection(files: readonly FileResult[], view: View): string[] {
  const items = files.flatMap((file) => (file.withdrawn ?? []).map((each) => itemOf(file, each, view)));
  if (items.length === 0) return [];
  const rest = items.length > MAX_LISTED ? [`- and ${items.length - MAX_LISTED} more`] : [];
  return [
    `**${count(items.length, "claim")} withdrawn after a rejection:**`,
    [...items.slice(0, MAX_LISTED), ...rest].join("\n"),
  ];
}
