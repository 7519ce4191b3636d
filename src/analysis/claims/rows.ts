import words from "virtual:claims";
import type { Row } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import type { Source, Span } from "../../core/source.js";
import { anyOf, findPhrase } from "../document/phrases.js";

export type Outcome = "pass" | "fail" | "open";

const { rows } = words;
const MAX_STATUS_LENGTH = 80;

/** The words alone, or before a note: "PASS (12 lines)", but not "Pass the token on". */
const standingAlone = (list: readonly string[]) =>
  new RegExp(String.raw`^[^a-z\x60]*(?:all )?${anyOf(list)}(?!\d)(?:[^a-z/]*$| ?[(,:;—–]| -|\. )`, "i");
const marked = (marks: readonly string[]) =>
  new RegExp(String.raw`^[^a-z]*${anyOf(marks)}|${anyOf(marks)}\W{0,3}$`, "i");

/** The worst comes first, and wins. */
const SIGNS = (["fail", "open", "pass"] as const).map((outcome) => ({
  outcome,
  word: standingAlone(rows[outcome]),
  mark: marked(rows[`${outcome}-marks`]),
}));
const AGREEMENT = standingAlone(rows.agreement);

/** What a cell, or the note after an item, says of how things stand. */
export function outcomeOf(written: string, isStatusColumn = false): Outcome | undefined {
  const text = written
    .slice(0, MAX_STATUS_LENGTH)
    .replace(/[*_ ]+/g, " ")
    .trim();
  // Outside a status column, a bare mark is as likely to compare features.
  const sign = SIGNS.find(({ word, mark }) => word.test(text) || (isStatusColumn && mark.test(text)));
  if (sign?.outcome === "pass") return SIGNS.find(({ mark }) => mark.test(text))?.outcome ?? "pass";
  return sign?.outcome ?? (isStatusColumn && AGREEMENT.test(text) ? "pass" : undefined);
}

export type Column = "status" | "other" | "plain";

const columns = new WeakMap<Row, Column[]>();

function columnOf(title: string): Column {
  if (findPhrase(title, rows["other-columns"])) return "other";
  return !/[a-z#]/i.test(title) || findPhrase(title, rows["status-columns"]) ? "status" : "plain";
}

export const columnsOf = (header: Row, source: Source): Column[] =>
  remember(columns, header, () => header.cells.map((cell: Span) => columnOf(source.slice(cell))));

export function outcomeOfRow({ header, cells }: Row, source: Source): Outcome | undefined {
  if (!header) return undefined;
  const kinds = columnsOf(header, source);
  const outcomes = cells.map((cell, index) =>
    kinds[index] === "other" ? undefined : outcomeOf(source.slice(cell), kinds[index] === "status"),
  );
  // "Missing" in a column of cases says nothing against "PASS" in the column of results.
  const stated = outcomes.filter((outcome, index) => outcome && kinds[index] === "status");
  const deciding = stated.length > 0 ? stated : outcomes;
  return SIGNS.find(({ outcome }) => deciding.includes(outcome))?.outcome;
}
