import * as z from "zod";
import { escapeRegExp } from "../../core/words.js";
import { drive } from "../../core/work.js";
import type { Policy } from "../../engine/policy/policy.js";

const HEADER_LENGTH = 1500;
const TELLING_COUNT = 3;
const DATED_NAME = /(?<!\d)20\d\d[-_.]?[01]\d[-_.]?[0-3]\d/;
/** A short line such as `**Date**: 2 March 2026`, in any language. */
const DATE_FIELD = /^.{1,30}[:：|].{0,24}(?<![\d/])20\d\d(?!\d)/m;
const CITATION = /\w\.[a-z]{1,5}:\d/g;
const QUOTED_PATH = /`[\w.-]{1,100}\/[\w./-]{1,200}\.[a-z]{1,5}[`:]/;
const TASK = /^[ \t]{0,12}[-*+] \[[ xX]\] /gm;

const words = z.array(z.string());
const lists = z.strictObject({
  "handoff-words": words,
  "report-words": words,
  "plan-words": words,
  "hint-words": words,
  "agent-folders": words,
  "agent-fields": words,
  "build-folders": words,
  "instruction-folders": words,
  "foreign-folders": words,
});

const anyOf = (list: readonly string[]) =>
  list.map((word) => escapeRegExp(word).replaceAll(" ", "[ _-]")).join("|");

interface NameWord {
  /** In lower case, as the list has it. */
  word: string;
  isHandoff: boolean;
  isPlan: boolean;
  /** Nothing follows it in the name. */
  isLast: boolean;
}

/** What a path or a text says of its origin. These look at raw text, since they see every file. */
export async function loadSigns(policy: Policy) {
  const file = await drive(policy.open("builtin:conventions/discovery.yml"));
  const list = lists.parse(file?.data?.value);
  const telling = [...list["handoff-words"], ...list["report-words"], ...list["plan-words"]];
  const word = new RegExp(`(?<![a-z])(${anyOf(telling)})s?(?![a-z])`, "g");
  const hint = new RegExp(`(?<![a-z])(?:${anyOf([...telling, ...list["hint-words"]])})s?(?![a-z])`, "i");
  const agentField = new RegExp(`^[-*|> ]{0,6}(?:${anyOf(list["agent-fields"])})[* ]{0,3}[:：|]`, "im");
  const folderAmong = (names: readonly string[]) => (path: string) =>
    path
      .toLowerCase()
      .split("/")
      .slice(0, -1)
      .findIndex((name) => names.includes(name));
  const agentFolder = folderAmong(list["agent-folders"]);
  const isDated = (path: string, text: string) =>
    DATED_NAME.test(path) || DATE_FIELD.test(text.slice(0, HEADER_LENGTH));
  const tally = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const isSignedByAgent = (path: string, text: string) =>
    agentField.test(text.slice(0, HEADER_LENGTH)) && isDated(path, text);
  return {
    /** How deep the first such folder is, or -1. */
    foreignDepth: folderAmong(list["foreign-folders"]),
    instructionDepth: folderAmong(list["instruction-folders"]),
    agentDepth: agentFolder,
    isBuildOutput: (path: string): boolean => folderAmong(list["build-folders"])(path) !== -1,
    isDated,
    wordIn(name: string): NameWord | undefined {
      const found = Array.from(name.toLowerCase().matchAll(word), (match) => ({
        word: match[1] ?? "",
        isHandoff: list["handoff-words"].includes(match[1] ?? ""),
        isPlan: list["plan-words"].includes(match[1] ?? ""),
        isLast: match.index + match[0].length === name.length,
      }));
      return (
        found.find(({ isHandoff }) => isHandoff) ?? found.findLast(({ isPlan }) => !isPlan) ?? found.at(-1)
      );
    },
    readsAsRecord: (path: string, text: string): boolean =>
      agentFolder(path) !== -1 ||
      isDated(path, text) ||
      tally(text, CITATION) >= TELLING_COUNT ||
      tally(text, TASK) >= TELLING_COUNT,
    isSignedByAgent,
    isTaskList: (_path: string, text: string): boolean => tally(text, TASK) >= TELLING_COUNT,
    /** A date in its name, and code in its text: a note on one piece of work. */
    isWorkNote: (path: string, text: string): boolean =>
      DATED_NAME.test(path.slice(path.lastIndexOf("/") + 1)) &&
      (QUOTED_PATH.test(text) || tally(text, TASK) > 0),
    /** Looser than what `init` goes by, since it only leads to a question. */
    isLikely: (path: string, text: string): boolean =>
      agentFolder(path) !== -1 ||
      agentField.test(text.slice(0, HEADER_LENGTH)) ||
      DATED_NAME.test(path) ||
      new RegExp(anyOf(list["handoff-words"]), "i").test(path) ||
      tally(text, CITATION) >= TELLING_COUNT ||
      (hint.test(path) && (isDated(path, text) || tally(text, CITATION) + tally(text, TASK) > 0)),
  };
}

export type Signs = Awaited<ReturnType<typeof loadSigns>>;
