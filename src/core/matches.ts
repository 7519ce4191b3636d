/** All the matches of a global pattern. `matchAll` copies the pattern first, which costs more than a short search. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  if (!pattern.global) throw new TypeError(`${String(pattern)} is not global.`);
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === "") throw new TypeError(`${String(pattern)} matches nothing at ${match.index}.`);
  }
  return matches;
}
