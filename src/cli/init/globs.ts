/** A glob that matches this text alone. A backslash cannot be escaped, so `?` stands for it. */
export const literal = (text: string): string =>
  text.replace(/[\\*?[\]{}()!+@|^$"]/g, (character) => (character === "\\" ? "?" : `\\${character}`));

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** The deepest folder that holds all of these files. It is empty, or ends in a slash. */
export function sharedFolder(paths: readonly string[]): string {
  let shared = folderOf(paths[0] ?? "");
  for (const path of paths) while (!path.startsWith(shared)) shared = folderOf(shared.slice(0, -1));
  return shared;
}

/** The narrowest glob for the folders of these files. */
export const foldersGlob = (paths: readonly string[]): string =>
  literal(sharedFolder(paths)) + (new Set(paths.map(folderOf)).size > 1 ? "**/" : "");
