import { posix } from "node:path";
import { fileLists } from "virtual:citations";
import { distance } from "fastest-levenshtein";
import { extensionOf, nameOf, stemOf } from "../file-names.js";
import { languageOf } from "../languages.js";
import type { FileIndex } from "./file-index.js";
import { longerFor } from "./shortened.js";

/** In a shorter name, one letter makes another word: `mcp` and `lsp`, `cart` and `card`. */
const MIN_MISTYPED_LENGTH = 6;
const LETTERS_A_MISTAKE = 12;

const plainStem = (name: string) => stemOf(name).toLowerCase().replace(/[-_ ]/g, "");
const sorted = (text: string) => Array.from(text).sort().join("");
const only = (files: readonly string[]) => (files.length === 1 ? files[0] : undefined);
const isSameLanguage = (a: string, b: string) => languageOf(extensionOf(a)) === languageOf(extensionOf(b));

function isMistyped(written: string, real: string): boolean {
  if (Math.abs(written.length - real.length) > 2) return false;
  // `02-PLAN` is not `03-PLAN` mistyped.
  if (written.replace(/\D/g, "") !== real.replace(/\D/g, "")) return false;
  if (written.replace(/e?s$|e$/, "") === real.replace(/e?s$|e$/, "")) return true;
  const length = Math.max(written.length, real.length);
  const gap = distance(written, real);
  const isSwap = gap === 2 && length > 3 && sorted(written) === sorted(real);
  return isSwap || (length >= MIN_MISTYPED_LENGTH && gap <= (length < LETTERS_A_MISTAKE ? 1 : 2));
}

/** A module that became a folder, or the reverse. */
function reshaped(path: string, index: FileIndex): string[] {
  const [stem, extension] = [stemOf(nameOf(path)), posix.extname(path)];
  const others = fileLists.folderModules.includes(stem)
    ? [posix.dirname(path) + extension]
    : fileLists.folderModules.map((name) => posix.join(posix.dirname(path), stem, name + extension));
  return others.flatMap((other) => (index.paths.has(other) ? other : index.endingIn(other)));
}

/** The file of that name, if it is the only one, or the only one whose folders are much the same. */
function moved(path: string, index: FileIndex): string | undefined {
  const namesakes = index.named(nameOf(path));
  const isCommon = fileLists.commonNames.includes(stemOf(nameOf(path)));
  const parent = nameOf(posix.dirname(path));
  const isNear = (file: string) =>
    nameOf(posix.dirname(file)) === parent || isMistyped(posix.dirname(path), posix.dirname(file));
  return (isCommon ? undefined : only(namesakes)) ?? only(namesakes.filter(isNear));
}

/** The real path that a missing one means, where one is likely. A wrong guess sends an agent astray. */
export function likelyMeant(path: string, index: FileIndex): string | undefined {
  const folder = path.includes("/") ? `/${posix.dirname(path.replace(/^(?:\.\.?\/)+/, ""))}` : "/.";
  const beside = index
    .inFolderEnding(folder === "/." ? "" : folder)
    .filter((file) => isSameLanguage(file, path));
  const stem = plainStem(nameOf(path));
  return (
    only(beside.filter((file) => plainStem(nameOf(file)) === stem)) ??
    only(reshaped(path, index)) ??
    only(longerFor(path, index)) ??
    moved(path, index) ??
    only(beside.filter((file) => isMistyped(stem, plainStem(nameOf(file)))))
  );
}
