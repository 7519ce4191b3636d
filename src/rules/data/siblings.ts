import { posix } from "node:path";
import type { Document } from "../../document/document.js";
import { formatOf } from "../../document/parse.js";
import { groupBy, remember } from "../../support/objects.js";
import { together, type Work } from "../../support/work.js";
import type { RuleContext } from "../rule.js";

const OPENED_AT_ONCE = 64;

const folders = new WeakMap<ReadonlySet<string>, Map<string, string[]>>();
const shared = new WeakMap<object, WeakMap<object, Map<string, unknown>>>();

export function* filesIn({ repository }: RuleContext, folder: string): Work<readonly string[]> {
  const paths = yield* repository.head.paths();
  return remember(folders, paths, () => groupBy(paths, (path) => posix.dirname(path))).get(folder) ?? [];
}

const familyOf = (path: string) =>
  formatOf(path) === "markdown" ? posix.extname(path).toLowerCase() : "data";

/** Works something out once for all the documents that are each other's siblings. */
export function* perFolder<T>(context: RuleContext, owner: object, compute: () => Work<T>): Work<T> {
  const { document, repository } = context;
  const byOwner = remember(shared, repository.head, () => new WeakMap<object, Map<string, unknown>>());
  const results = remember(byOwner, owner, () => new Map<string, unknown>());
  const key = JSON.stringify([
    posix.dirname(document.path),
    familyOf(document.path),
    context.kindOf(document),
  ]);
  if (!results.has(key)) {
    const result = yield* compute();
    if (!results.has(key)) results.set(key, result);
  }
  return results.get(key) as T;
}

/** The documents of this kind in this folder, with the snapshot's copy of the document itself. */
export function household(context: RuleContext): Work<Document[]> {
  return perFolder(context, context.kind, function* () {
    const { document, kind } = context;
    const paths = (yield* filesIn(context, posix.dirname(document.path)))
      .filter((path) => familyOf(path) === familyOf(document.path))
      .toSorted();
    const opened: (Document | undefined)[] = [];
    for (let start = 0; start < paths.length; start += OPENED_AT_ONCE)
      opened.push(
        ...(yield* together(paths.slice(start, start + OPENED_AT_ONCE).map((path) => context.open(path)))),
      );
    // A document checked under `--kind` has as siblings the files that are routed as it is.
    const kinds = new Set([kind.name, context.kindOf(document)]);
    return opened.filter(
      (file): file is Document => file?.data !== undefined && kinds.has(context.kindOf(file)),
    );
  });
}
