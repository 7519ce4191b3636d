import { fileLists } from "virtual:citations";
import { anyOf } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { manifestsOf } from "./dependencies.js";
import type { FileIndex } from "./file-index.js";
import type { Scope } from "./locate.js";

const TOOL_FOLDER = new RegExp(`^(?:.*/)?${anyOf(fileLists.toolFolders)}(?=/)`);
const GENERATED_NAME = new RegExp(`${anyOf(fileLists.generatedNames)}$`);

/** Whether a tool writes the file, in a place that the repository does not track. */
export function* isGenerated(path: string, index: FileIndex, scope: Scope): Work<boolean> {
  const folder = TOOL_FOLDER.exec(path)?.[0];
  if (folder ? !index.hasFolder(folder) : GENERATED_NAME.test(path)) return true;
  const output = /^(?:\.\/)?([^/]+)\//.exec(path)?.[1] ?? "";
  if (!fileLists.outputFolders.includes(output) || index.hasFolderNamed(output)) return false;
  // Anyone can call a folder `dist`, so a manifest must speak of it.
  return (yield* manifestsOf(scope)).some(({ text }) => new RegExp(`["/ ]${output}/`).test(text));
}
