import { groupBy } from "../../core/objects.js";
import { type FileResult, isFile, isRejected } from "../../core/verdict.js";
import { count } from "../../core/words.js";
import { ruleTable, table } from "../replay/tables.js";
import { tallyRules } from "../replay/totals.js";

/** What a check of the existing documents finds, by kind and by rule. */
export function tally(results: readonly FileResult[]): string[] {
  const files = results.filter(isFile);
  if (files.length === 0)
    return ["No documents yet. `handoff-gate new report` prints one to fill in and save under `reports/`."];
  const kinds = [...groupBy(files, ({ kind }) => kind)]
    .map(([kind, group]) => [kind, group.length, group.filter(isRejected).length] as const)
    .toSorted((a, b) => b[1] - a[1]);
  const rules = tallyRules(files);
  const byKind = table([["Kind", "Documents", "Rejected"], ...kinds]);
  if (rules.length === 0)
    return [...byKind, "", `No error or warning in ${count(files.length, "document")}.`];
  return [
    ...byKind,
    "",
    ...ruleTable(rules),
    "",
    "`handoff-gate check` shows each finding. A pull request answers only for the documents that it changes.",
  ];
}
