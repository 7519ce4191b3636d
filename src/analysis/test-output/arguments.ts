import lists from "virtual:tests/commands";

export interface Arguments {
  /** The words that are no flag and no flag's value. */
  operands: string[];
  /** The values of the flags that select tests. One that takes no value stands for itself. */
  filters: string[];
  folder?: string;
}

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PATH = /^(?!\w+:\/\/)(?![\d.]+\w?$).*(?:\/|::|\.[a-z]{1,4}$)/;

export const isAssignment = (word: string): boolean => ASSIGNMENT.test(word);

function flagOf(word: string): [flag: string, value?: string] {
  const at = word.indexOf("=");
  return at === -1 ? [word] : [word.slice(0, at), word.slice(at + 1)];
}

export const hasFlag = (words: readonly string[], flags: readonly string[]): boolean =>
  words.some((word) => flags.includes(flagOf(word)[0]));

/** Sorts a command's arguments. Other flags' values and variables are left out, as they may be secret. */
export function readArguments(words: readonly string[], selects: readonly string[]): Arguments {
  const read: Arguments = { operands: [], filters: [] };
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (word === "--" || isAssignment(word)) continue;
    if (!word.startsWith("-")) {
      read.operands.push(word);
      continue;
    }
    const [flag, attached] = flagOf(word);
    const following = words[at + 1];
    const next = attached === undefined && !following?.startsWith("-") ? following : undefined;
    if (selects.includes(flag)) read.filters.push(attached ?? next ?? flag);
    else if (lists["folder-flags"].includes(flag)) read.folder = attached ?? next;
    else if (lists.switches.includes(flag)) continue;
    else if (!lists["value-flags"].includes(flag) && PATH.test(next ?? "")) continue;
    if (next !== undefined) at++;
  }
  return read;
}
