import * as z from "zod";
import { escapeRegExp } from "../../core/words.js";
import { drive } from "../../core/work.js";
import type { Policy } from "../../engine/policy/policy.js";

const HEADER_LENGTH = 1500;
const TELLING_CITATIONS = 3;
const DATED_NAME = /(?<!\d)20\d\d[-_.]?[01]\d[-_.]?[0-3]\d/;
/** A short line such as `**Date**: 2 March 2026`, in any language. */
const DATE_FIELD = /^.{1,30}[:：|].{0,24}(?<![\d/])20\d\d(?!\d)/m;
const CITATION = /\w\.[a-z]{1,5}:\d/g;

const words = z.array(z.string());
const lists = z.strictObject({
  "handoff-words": words,
  "report-words": words,
  "agent-folders": words,
  "agent-fields": words,

  "instruction-folders": words,
  "foreign-folders": words,
});

const anyOf = (list: readonly string[]) =>
  list.map((word) => escapeRegExp(word).replaceAll(" ", "[ _-]")).join("|");

interface NameWord {
  /** In lower case, as the list has it. */
  word: string;
  isHandoff: boolean;
  /** Nothing follows it in the name. */
  isLast: boolean;
}

/** What a path or a text says of its origin. These look at raw text, since they see every file. */
export async function loadSigns(policy: Policy) {
  const file = await drive(policy.open("builtin:conventions/discovery.yml"));
  const list = lists.parse(file?.data?.value);
  const telling = [...list["handoff-words"], ...list["report-words"]];
  const word = new RegExp(`(?<![a-z])(${anyOf(telling)})s?(?![a-z])`, "g");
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
  return {
    /** How deep the first such folder is, or -1. */
    foreignDepth: folderAmong(list["foreign-folders"]),
    instructionDepth: folderAmong(list["instruction-folders"]),
    agentDepth: agentFolder,
    isDated,
    wordIn(name: string): NameWord | undefined {
      const found = Array.from(name.toLowerCase().matchAll(word), (match) => ({
        word: match[1] ?? "",
        isHandoff: list["handoff-words"].includes(match[1] ?? ""),
        isLast: match.index + match[0].length === name.length,
      }));
      return found.find(({ isHandoff }) => isHandoff) ?? found.at(-1);
    },
    readsAsRecord: (path: string, text: string): boolean =>
      agentFolder(path) !== -1 ||
      isDated(path, text) ||
      (text.match(CITATION)?.length ?? 0) >= TELLING_CITATIONS,
    isSignedByAgent: (path: string, text: string): boolean =>
      agentField.test(text.slice(0, HEADER_LENGTH)) && isDated(path, text),
  };
}

export type Signs = Awaited<ReturnType<typeof loadSigns>>;
