import parse from "shell-quote/parse.js";
import { groupBy, remember } from "../../core/objects.js";

/** One program with its arguments. */
export interface Step {
  words: string[];
  /** The files that its output is sent to. */
  writes: string[];
  /** It reads the output of the step before it. */
  isPiped: boolean;
  isInBackground: boolean;
}

/** A test command is short, and comes before or after any long text. */
const MAX_LENGTH = 20_000;
const HERE_DOCUMENT = /(?<!<)<<-? ?\\?(['"]?)([A-Za-z_]\w*)\1/;

/** The script on one line, without comments and here-documents, which are only text. */
function flatten(script: string): string {
  const kept: string[] = [];
  let delimiter: string | undefined;
  for (const line of script.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
    const text = line.trim();
    if (delimiter !== undefined) {
      if (text === delimiter) delimiter = undefined;
    } else if (text !== "" && !text.startsWith("#")) {
      delimiter = HERE_DOCUMENT.exec(text)?.[2];
      kept.push(text.replace(/ # [^"']{0,200}$/, ""), /[|&]$/.test(text) ? " " : " ; ");
    }
  }
  return kept.join("").slice(0, MAX_LENGTH);
}

function tokensOf(script: string) {
  try {
    // The parser would take a descriptor's number for an argument.
    return parse(flatten(script).replace(/ \d?>&\d| \d(?=>)/g, " "), (name) => `$${name}`);
  } catch {
    // What the parser refuses, such as `${}`, the shell refuses too.
    return [];
  }
}

/** The programs of a shell command, in order. Nothing is expanded or run. */
export function stepsOf(script: string): Step[] {
  const start = (isPiped: boolean): Step => ({ words: [], writes: [], isPiped, isInBackground: false });
  let step = start(false);
  const steps = [step];
  let target = step.words;
  for (const token of tokensOf(script)) {
    if (typeof token === "string" || "pattern" in token) {
      target.push(typeof token === "string" ? token : token.pattern);
      target = step.words;
    } else if ("op" in token && /^&?>[>|&]?$/.test(token.op)) target = step.writes;
    else if ("op" in token && /^<+-?$/.test(token.op)) target = [];
    else if ("op" in token) {
      step.isInBackground = token.op === "&";
      step = start(token.op === "|" || token.op === "|&");
      steps.push(step);
      target = step.words;
    }
  }
  return steps.filter(({ words }) => words.length > 0);
}

/** `./node_modules/.bin/jest` and `jest.cmd` are `jest`, and `python3.12` is `python3`. */
export const programOf = (word = ""): string =>
  word
    .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
    .replace(/\.(?:exe|cmd|bat)$|(?<=^python3)\.\d+$|@[\w.]+$/, "");

const indexes = new WeakMap<readonly string[], Map<string, string[]>>();

/** The first of some commands, such as `go test`, that the words start with, and the words after it. */
export function startOf(words: readonly string[], commands: readonly string[] = []) {
  const byProgram = remember(indexes, commands, () =>
    groupBy(commands, (command) => programOf(command.split(" ")[0])),
  );
  for (const command of byProgram.get(programOf(words[0])) ?? []) {
    const others = command.split(" ").slice(1);
    // A flag, as in `node --test`, may come after other flags.
    const places = others.map((word, at) =>
      word.startsWith("--") || words[at + 1] === word ? words.indexOf(word, 1) : -1,
    );
    if (!places.includes(-1))
      return { command, rest: words.filter((_, at) => at > 0 && !places.includes(at)) };
  }
  return undefined;
}
