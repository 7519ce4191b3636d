import { posix } from "node:path";
import type { DocumentChange } from "../../../core/change.js";
import type { Work } from "../../../core/work.js";
import { finishedAt } from "../../claims/statements.js";
import { plainPath } from "../file-names.js";
import { type FileIndex, indexOf } from "../resolve/file-index.js";
import { isIgnored } from "../resolve/ignored.js";
import type { Scope } from "../resolve/locate.js";
import { type Departure, departuresIn } from "./departures.js";
import { findNames, type Name } from "./names.js";

/** A name in a document whose file or folder the change took away. */
export interface Orphan extends Departure {
  name: Name;
  /** The new path, spelt as the old one was. */
  respelt: string | undefined;
}

/** An entry in a log tells what was so on its day. */
const DATED_LINE = /^[\s>|*_[(+-]{0,12}20\d\d-\d\d-\d\d/;

const pathOf = ({ text }: Name) =>
  plainPath(text)
    .normalize()
    .replace(/(?<=.)\/$/, "");

/** `build` is a word and `Makefile` a file, and a folder shows by its slash. */
const canName = ({ text }: Name, { isFolder }: Departure) =>
  (isFolder ? /[/\\]/ : /[./\\]|^\p{Lu}/u).test(text);

function resolve(name: Name, candidates: readonly Departure[], folder: string, head: FileIndex) {
  const path = pathOf(name);
  const fromRoot = posix.join(".", path);
  const fromDocument = path.startsWith("/") ? fromRoot : posix.join(folder, path);
  const isThere = (place: string) => head.paths.has(place) || head.hasFolder(place);
  const at = (place: string) => candidates.find(({ from }) => from.normalize() === place);
  const prefix = /^\.?\//.exec(name.text)?.[0] ?? "";

  if (isThere(fromDocument)) return undefined;
  const near = folder === "." || path.startsWith("/") ? undefined : at(fromDocument);
  // In a code span a bare name says which file, and not where it is.
  if (near && name.isQuoted && !path.includes("/") && head.named(path).length > 0) return undefined;
  if (near)
    return {
      ...near,
      respelt: near.to && (prefix + posix.relative(folder, near.to)).replace("./../", "../"),
    };
  if (isThere(fromRoot)) return undefined;
  const exact = at(fromRoot);
  // Without a folder, the name still finds a file that only moved.
  const isBare = !name.text.includes("/");
  if (exact && !(isBare && !exact.to && head.endingIn(path).length > 0))
    return { ...exact, respelt: exact.to && prefix + exact.to };

  const [only, ...others] = candidates.filter(({ from }) => from.normalize().endsWith(`/${path}`));
  if (!only || only.isFolder || others.length > 0 || head.endingIn(path).length > 0) return undefined;
  const newName = posix.basename(only.to ?? "");
  return { ...only, respelt: isBare && head.named(newName).length === 1 ? newName : only.to };
}

/** What a document named before the change, and is no longer there. `scope` trusts the head. */
export function* findOrphans(change: DocumentChange, scope: Scope): Work<Orphan[]> {
  const departures = departuresIn(change.paths);
  if (departures.size === 0) return [];
  const { source, path } = scope.document;
  const candidatesFor = (name: Name) => departures.get(posix.basename(pathOf(name))) ?? [];
  const isLogged = ({ start }: Name) => {
    if (finishedAt(scope.document, start)?.type === "ticked-task") return true;
    const line = source.lineAt(start);
    return DATED_LINE.test(source.text.slice(line.start, Math.min(line.end, line.start + 30)));
  };
  const names = findNames(scope.document, (name) => candidatesFor(name).length > 0);
  const resolved = new Map<string, Omit<Orphan, "name"> | undefined>();
  const orphans: Orphan[] = [];
  for (const name of names.filter((one) => !change.isNew(one) && !isLogged(one))) {
    if (!resolved.has(name.text)) {
      const head = yield* indexOf(scope.repository.head);
      const candidates = candidatesFor(name).filter((departure) => canName(name, departure));
      const found = resolve(name, candidates, posix.dirname(path), head);
      // A file that git now ignores is still on everyone's disk.
      const isUntracked =
        found && !found.to && (yield* isIgnored(found.from + (found.isFolder ? "/" : ""), head, scope));
      resolved.set(name.text, isUntracked ? undefined : found);
    }
    const found = resolved.get(name.text);
    if (found) orphans.push({ ...found, name });
  }
  return orphans;
}
