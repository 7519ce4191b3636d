/** A glob that matches this text alone. A backslash cannot be escaped, so `?` stands for it. */
export const literal = (text: string): string =>
  text.replace(/[\\*?[\]{}()!+@|^$"]/g, (character) => (character === "\\" ? "?" : `\\${character}`));

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** The narrowest glob for folders that holds all of these files. It is empty, or ends in a slash. */
export function foldersGlob(paths: readonly string[]): string {
  const folders = [...new Set(paths.map(folderOf))];
  let shared = folders[0] ?? "";
  for (const folder of folders) while (!folder.startsWith(shared)) shared = folderOf(shared.slice(0, -1));
  return literal(shared) + (folders.length > 1 ? "**/" : "");
}
