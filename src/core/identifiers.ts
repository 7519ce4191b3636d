export const identifiersIn = (text: string): Set<string> => new Set(text.match(/\w+/g));

/** Tests whether an identifier holds any of some words, in any letter case. */
export function holdsAnyOf(words: readonly string[]): (identifier: string) => boolean {
  const pattern = new RegExp(words.join("|"), "i");
  return (identifier) => pattern.test(identifier);
}
