import lists from "virtual:data/claims/code";
import { groupBy, remember } from "../../../core/objects.js";
import { quote } from "../../../core/words.js";
import { extensionOf, looksLikeFile, nameOf } from "../../citations/file-names.js";
import type { FileIndex } from "../../citations/resolve/file-index.js";
import type { FileClaim } from "./find.js";

/** As `.down.sql` and `_test.go` are. */
const NAME_END = /^[._][a-z][^/]*$/;
/** A workflow's papers for one phase share its number, as `07-02-PLAN.md` and `07-RESEARCH.md` do. */
const SERIES = /^\d[\d.]*-(?=[A-Z\d-]+\.md$)/;
const IN_CAPITALS = /[A-Z]\.md$/;

export const seriesOf = (path: string): string | undefined => SERIES.exec(path)?.[0];

/** The paths that `server/go.mod/go.sum` runs together. None if it is one path. */
export function joinedIn(path: string, index: FileIndex): string[] {
  const parts = path.split("/");
  const first = parts.findIndex((part) => looksLikeFile(part) && !index.hasFolderNamed(part));
  if (first === -1 || first === parts.length - 1) return [];
  return parts.slice(first).map((name) => [...parts.slice(0, first), name].join("/"));
}

const endings = new WeakMap<FileIndex, ReadonlySet<string>>();

const endingsOf = (name: string) =>
  Array.from(name.matchAll(/(?<=.)[._]/g), ({ index }) => name.slice(index));

const endingsIn = (index: FileIndex) =>
  remember(endings, index, () => new Set(Array.from(index.paths, nameOf).flatMap(endingsOf)));

/** Whether a path that a sentence only mentions is, by its folder or its type, one of the repository's own. */
function looksOwn({ path, isBesideCode }: FileClaim, index: FileIndex): boolean {
  const folders = path
    .replace(/^(?:\.\.?\/)+/, "")
    .split("/")
    .slice(0, -1);
  if (folders[0] && index.hasFolder(folders[0])) return true;
  const extension = extensionOf(path);
  if (extension === "md" && folders.length === 0 && !isBesideCode) return true;
  const isSource = !lists["data-extensions"].includes(extension) && index.hasExtension(extension);
  // `postgres.js` is as likely to be a library.
  return isSource && (folders[0] ? index.hasFolderNamed(folders[0]) : !/^[A-Z]?[a-z]+\.js$/.test(path));
}

const byLetters = new WeakMap<FileIndex, Map<string, string[]>>();

const lettersOf = (path: string) => path.toLowerCase().replace(/[-_]/g, "");

/** The one file whose path differs only in letter case, hyphens and underscores, as `PriceTag.tsx` from `price-tag.tsx`. */
function speltAlike(path: string, index: FileIndex): string | undefined {
  const files = remember(byLetters, index, () => groupBy(index.paths, (file) => lettersOf(nameOf(file))));
  const tail = `/${lettersOf(path.replace(/^\.\//, ""))}`;
  const alike = files.get(nameOf(tail))?.filter((file) => `/${lettersOf(file)}`.endsWith(tail));
  return alike?.length === 1 ? alike[0] : undefined;
}

/** How a statement may be true although no file has its path. */
export function otherReading(claim: FileClaim, index: FileIndex): string | undefined {
  const { path, isDirect } = claim;
  if (NAME_END.test(path) && endingsIn(index).has(path)) return "It may be the end of a file's name.";
  const alike = speltAlike(path, index);
  if (alike) return `It may stand for ${quote(alike)}, which is spelt differently.`;
  const series = seriesOf(path);
  if (series && !index.namedAround(series, ".md").some((file) => IN_CAPITALS.test(file)))
    return "It may be one of a series of documents that was cleared away.";
  if (!isDirect && !looksOwn(claim, index))
    return "It may be a file that the code reads or writes when it runs.";
  return undefined;
}
