import { holdsAnyOf, identifiersIn } from "../core/identifiers.js";
import { remember } from "../core/objects.js";
import type { Hit } from "../core/snapshot.js";
import { git, orElse } from "./git.js";

/** A search reads the whole repository, and an agent may be waiting for it. */
const MAX_SEARCH_MS = 3000;
/** Spelt out, since a user's `grep.*` and `color.*` settings would change the output. */
const PLAIN = ["--no-color", "--no-line-number", "--no-column", "--no-recurse-submodules"];

/** Where words occur, in any letter case and inside longer ones too. `where` is a commit, `--cached` or `--untracked`. Undefined if git gives up. */
export async function gitSearch(
  root: string,
  where: string,
  words: readonly string[],
): Promise<Hit[] | undefined> {
  // `-I` would also pass over source that `.gitattributes` keeps out of diffs.
  const args = ["grep", ...PLAIN, "--text", "-z", "--ignore-case", "--fixed-strings", "-f", "-", where, "--"];
  const options = { input: `${words.join("\n")}\n`, timeout: MAX_SEARCH_MS, successCodes: [0, 1] };
  const output = await git(root, args, options).catch(orElse(undefined));
  if (!output) return undefined;
  const prefix = where.startsWith("-") ? "" : `${where}:`;
  const isWanted = holdsAnyOf(words);
  const byPath = new Map<string, Set<string>>();
  for (const [, place = "", line = ""] of output.toString().matchAll(/([^\0]+)\0([^\n]*)\n/gy)) {
    if (line.includes("\0")) continue;
    const held = remember(byPath, place.slice(prefix.length), () => new Set<string>());
    for (const word of identifiersIn(line)) if (isWanted(word)) held.add(word);
  }
  return Array.from(byPath).flatMap(([path, held]) => Array.from(held, (word) => ({ path, word })));
}
