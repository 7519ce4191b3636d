import { posix } from "node:path";
import { formatOf } from "../../analysis/document/parse.js";
import type { Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import { together, type Work } from "../../core/work.js";
import type { RuleContext } from "../contract/rule.js";

const OPENED_AT_ONCE = 64;
/** A neighbourhood has at least this many files on each side of the document. */
const NEIGHBOURS = 40;

const mergeBases = new WeakSet<object>();
const shared = new WeakMap<object, WeakMap<object, Map<string, unknown>>>();

const familyOf = (path: string) =>
  formatOf(path) === "markdown" ? posix.extname(path).toLowerCase() : "data";

/** A stretch of a folder's files, in order of name. */
export interface Stretch {
  start: number;
  end: number;
}

/** Works something out once for all the documents that are each other's siblings. */
export function* perFolder<T>(
  context: RuleContext,
  owner: object,
  stretch: Stretch | undefined,
  compute: () => Work<T>,
): Work<T> {
  const { document, repository } = context;
  const byOwner = remember(shared, repository.head, () => new WeakMap<object, Map<string, unknown>>());
  const results = remember(byOwner, owner, () => new Map<string, unknown>());
  const key = JSON.stringify([
    posix.dirname(document.path),
    familyOf(document.path),
    context.kindOf(document),
    stretch,
  ]);
  if (!results.has(key)) {
    const result = yield* compute();
    if (!results.has(key)) results.set(key, result);
  }
  return results.get(key) as T;
}

function candidates(context: RuleContext): Work<string[]> {
  const { path: own } = context.document;
  return perFolder(context, candidates, undefined, function* () {
    const paths = yield* context.repository.head.filesIn(posix.dirname(own));
    return paths.filter((path) => familyOf(path) === familyOf(own)).toSorted();
  });
}

/**
 * The files around the document, where a change is checked in a folder too large to read for advice alone:
 * on GitHub each file costs a request. It moves in steps, so that neighbours share their work.
 */
export function* neighbourhood(context: RuleContext): Work<Stretch | undefined> {
  const { head, base } = context.repository;
  // The earlier version is judged next, with the merge base as its head.
  if (base) mergeBases.add(base);
  else if (!mergeBases.has(head)) return undefined;
  const paths = yield* candidates(context);
  const size = 3 * NEIGHBOURS;
  if (paths.length <= size) return undefined;
  const step = Math.floor(paths.indexOf(context.document.path) / NEIGHBOURS);
  const start = Math.min(Math.max(0, (step - 1) * NEIGHBOURS), paths.length - size);
  return { start, end: start + size };
}

/** The documents of this kind in this folder, with the snapshot's copy of the document itself. */
export function household(context: RuleContext, stretch?: Stretch): Work<Document[]> {
  return perFolder(context, context.kind, stretch, function* () {
    const { document, kind } = context;
    const paths = (yield* candidates(context)).slice(stretch?.start, stretch?.end);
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
