import { fileLists } from "virtual:citations";
import { anyOf } from "../../../core/words.js";
import { nameOf } from "../file-names.js";
import type { FileIndex } from "./file-index.js";

const MAX_NAMESAKES = 200;
const FILING = new RegExp(`(?<=/)${anyOf([...fileLists.filingFolders, ...fileLists.queueFolders])}/`, "g");

/** A path without what authors lose track of: a hidden folder's dot, and where a finished plan is filed. */
const unfiled = (path: string) => path.replace(FILING, "").replace(/^\.(?=\w)/, "");

/** `03_billing-service` and `03BillingService` are both "-03-billing-service-". */
const wordsOf = (segment: string) =>
  `-${segment.replace(/(?<=[a-z\d])(?=[A-Z])/g, "-")}-`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

function abbreviates(written: string, real: string): boolean {
  const [part, whole] = [wordsOf(written), wordsOf(real)];
  const isCutShort = /(?:\.{3}|…)$/.test(written) && whole.startsWith(part.slice(0, -1));
  return written === real || (part !== whole && (whole.includes(part) || isCutShort));
}

/** The files whose name ends in this one, after one of the `joints`: `Panel.tsx` for `Editor.Panel.tsx`. */
export const endingInName = (name: string, joints: string, index: FileIndex): readonly string[] =>
  name.includes("/") ? [] : Array.from(joints).flatMap((joint) => index.namedAround("", joint + name));

/** The files that a path may be short for: `03/app.py` for `03_billing/app.py`, `PLAN.md` for `02-PLAN.md`. */
export function longerFor(path: string, index: FileIndex): readonly string[] {
  const folders = path
    .replace(/^(?:\.\.?\/)+/, "")
    .split("/")
    .slice(0, -1);
  if (folders.length === 0) return index.numbered(path);
  // `render/light.rs` is a usual way to write `crates/render/src/light.rs`.
  const inCrate = folders.flatMap((_, at) =>
    index.endingIn([...folders.toSpliced(at + 1, 0, "src"), nameOf(path)].join("/")),
  );
  const filed = index.named(nameOf(path)).filter((file) => unfiled(file) === unfiled(path));
  if (filed.length > 0) return filed;
  if (inCrate.length > 0 || index.hasFolder(folders.join("/"))) return inCrate;
  // `my-checkout/src/a.ts` starts one folder too high.
  const inside = path.slice(path.indexOf("/") + 1);
  if (folders.length > 1 && index.paths.has(inside) && !index.hasFolderNamed(folders[0] ?? ""))
    return [inside];
  const namesakes = [...index.named(nameOf(path)), ...index.numbered(nameOf(path))];
  return namesakes.slice(0, MAX_NAMESAKES).filter((file) => {
    const real = file.split("/").slice(-folders.length - 1, -1);
    return real.length === folders.length && folders.every((one, at) => abbreviates(one, real[at] ?? ""));
  });
}
