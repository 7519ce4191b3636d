import { digest } from "../../core/digest.js";
import type { Trace } from "../../core/trace.js";
import type { Repository } from "../../core/tree.js";
import { clip, printable } from "../../core/words.js";
import type { Work } from "../../core/work.js";
import { parseDocument } from "../document/parse.js";
import { screen } from "../screening/screen.js";
import { unitFrom, unitsOf } from "./units.js";

const MAX_LENGTH = 200;

/** A trace holds no text, so a reviewer's quotation is read from the rejected commit, if that is still there. */
export function* quoteRejected(repository: Repository, path: string, trace: Trace): Work<string | undefined> {
  const tree = trace.revision === undefined ? "unknown" : yield* repository.commit(trace.revision);
  const file = typeof tree === "string" ? undefined : (yield* tree.read([path])).get(path);
  if (file?.type !== "text" || digest(file.text) !== trace.version) return undefined;
  const document = yield* parseDocument(path, file.text);
  const unit = unitFrom(unitsOf(document), trace.offset);
  const { secrets, injections } = yield* screen(document);
  if (!unit || [...secrets, ...injections].some(({ start, end }) => start < unit.end && end > unit.start))
    return undefined;
  return clip(printable(document.source.slice(unit).replace(/\s+/g, " ").trim()), MAX_LENGTH);
}
