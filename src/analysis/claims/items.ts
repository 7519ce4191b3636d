import words from "virtual:claims";
import { anyOf } from "../document/phrases.js";
import { outcomeOf } from "./rows.js";

/** No test of an item's form reads further than this. */
const REACH = 600;

const BOX = /^\[([ xX~/-])\](?![([])/;
const TICK = new RegExp(`^[*_]{0,2}${anyOf(words.rows["pass-marks"])}`);
const SKIP = anyOf(words["skip-words"]);
/** As a note, not in a sentence such as "Report skipped files". */
const SKIP_NOTE = new RegExp(
  String.raw`(?:^|[(\[*_—–:;,→]|\] |[.-] |^\S{1,8} \S{1,8} (?=\S+:)) ?${SKIP}(?= ?(?:$|[^\w ]|(?:as|because|since|for|to|per|in|by|until|due)\b))`,
  "im",
);
const SKIP_IN_CAPITALS = new RegExp(String.raw`\b${SKIP.toUpperCase().replaceAll("\\S", "\\s")}\b`);
const STRUCK = /^\[.\] ?(?:\S+ )?~~/;

const VERB = anyOf([...words["change-words"], ...words["change-verbs"]]);
const PATH = String.raw`(?:[^\s.]{0,200}\.[a-z]|[\w.-]{1,100}[/\\]|[A-Z]\w{1,12}file\b|[A-Z]{6,10}\b)`;
/** Marks, then perhaps a verb or the letter of `git status`. */
const ENTRY_LEAD = new RegExp(
  String.raw`^[^\w./@]{0,24}(?:(?:${VERB}(?: (?:new )?files?)?|[AM])[*_\])]{0,3}:?[*_]{0,2}\s[^\w./@]{0,12})?`,
  "i",
);
const STARTS_WITH_PATH = new RegExp(`^${PATH}`);
const SPACED_PATH = /^[^\w`]{0,24}`[\w./ -]{1,200}\.\w{1,12}`/;

const withoutCode = (text: string) => text.slice(0, REACH).replace(/`[^`]*`/g, "`code`");

export function isSkipNote(text: string): boolean {
  const prose = withoutCode(text);
  return SKIP_NOTE.test(prose) || SKIP_IN_CAPITALS.test(prose) || STRUCK.test(prose);
}

export function boxOf(text: string): "ticked" | "open" | undefined {
  const mark = BOX.exec(text)?.[1];
  return mark === undefined ? undefined : mark.toLowerCase() === "x" ? "ticked" : "open";
}

/** An item with a tick for its box, or with a result after it: "`test_refund` - PASS". */
export function isMarkedDone(text: string): boolean {
  const note = /(?:[:—–→]| -|(?<=`))\s([^:—–→`]{1,40})$/.exec(text.slice(-60))?.[1];
  return TICK.test(text) || (note !== undefined && outcomeOf(note, !/[a-z]/i.test(note)) === "pass");
}

export function leadsWithPath(written: string): boolean {
  const text = written.slice(0, REACH);
  return STARTS_WITH_PATH.test(text.replace(ENTRY_LEAD, "")) || SPACED_PATH.test(text);
}

const LABEL =
  /^[^\w`]{0,8}(\w[^:：`\n]{0,60})[:：][*_]{0,2}\s*|^(?:\*\*|__)([^*`\n]{1,60})(?:\*\*|__)[^a-z`]*$/;

/** Splits "**New files:** a.ts" into its label, and the offset of what follows that. */
export function labelOf(line: string): { title: string; restAt: number } | undefined {
  const match = LABEL.exec(line.slice(0, REACH));
  const title = match?.[1] ?? match?.[2] ?? "";
  return match && !leadsWithPath(title) ? { title, restAt: match[0].length } : undefined;
}
