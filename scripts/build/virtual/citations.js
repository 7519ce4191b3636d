import { parse } from "yaml";
import { packFiles } from "../pack-files.js";

/** The lists that finding and resolving citations need, parsed ahead of time. */
export function generate() {
  const texts = Object.fromEntries(packFiles(/^citations\//));
  return Object.entries({ fileLists: "citations/files.yml", wordLists: "citations/words.yml" })
    .map(([name, path]) => `export const ${name} = ${JSON.stringify(parse(texts[path] ?? ""))};`)
    .join("\n");
}
