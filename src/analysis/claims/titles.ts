import words from "virtual:claims";
import type { Section } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import { lastStartingBy } from "../../core/source.js";
import { anyOf, findPhrase } from "../document/phrases.js";

/** What a heading, a label or a key says of whatever stands under it. */
export interface Setting {
  listsFiles: boolean;
  /** It tells what was done, even in a plan. */
  isRecord: boolean;
  /** It is about work to come, or about files that are gone. */
  isUnclaimed: boolean;
  isExample: boolean;
  /** It briefs whoever is to do the work, so its lists are of files to write. */
  isBrief: boolean;
}

export const NO_SETTING: Setting = {
  listsFiles: false,
  isRecord: false,
  isUnclaimed: false,
  isExample: false,
  isBrief: false,
};

const MAX_TITLE_LENGTH = 120;
const MAX_LIST_TITLE_WORDS = 7;
const EXAMPLE = new RegExp(`^${anyOf(words["example-words"])}\\b|\\b${anyOf(words["example-words"])}$`);

/** In lower case, without numbers, marks and notes in brackets. `filesChanged` is two words. */
const wordsOf = (title: string): string[] =>
  title
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/\((?:s|\d[^)]*)\)|`[^`]*`/g, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

export function settingUnder(title: string, outer: Setting): Setting {
  const parts = wordsOf(title);
  const text = parts.join(" ");
  const has = (list: readonly string[]) => parts.some((part) => list.includes(part));
  const isChange = has(words["change-words"]);
  const isRecord = words["record-titles"].some((record) => text.startsWith(record));
  const namesFiles = has(words["file-nouns"]) && parts.length <= MAX_LIST_TITLE_WORDS;
  const isList =
    (namesFiles && (isChange || isRecord)) ||
    (isChange && parts.every((part) => words["change-words"].includes(part))) ||
    words["list-titles"].includes(text);
  const isBrief = !isRecord && (outer.isBrief || words["brief-titles"].includes(text));
  const isRemoval = has(words["removal-words"]) && !isChange && (namesFiles || parts.length <= 2);
  return {
    listsFiles: !isBrief && (isList || outer.listsFiles),
    isBrief,
    isRecord: isRecord || outer.isRecord,
    isUnclaimed: isRemoval || findPhrase(text, words["future-words"]) !== null || outer.isUnclaimed,
    isExample: EXAMPLE.test(text) || outer.isExample,
  };
}

const settings = new WeakMap<Section, Setting>();

export function settingOf(section: Section | undefined): Setting {
  if (!section) return NO_SETTING;
  return remember(settings, section, () => {
    const { heading, parent } = section;
    const setting = settingUnder(heading.title, settingOf(parent));
    // A document's own title names its feature: "Remove the proposal examples".
    const isTitle = heading.depth === 1 && heading.title.split(" ").length > 3;
    return isTitle ? NO_SETTING : setting;
  });
}

/** The innermost section at an offset. */
export const sectionAt = (sections: readonly Section[], offset: number): Section | undefined =>
  sections[lastStartingBy(sections.length, (index) => sections[index]?.start ?? 0, offset)];
