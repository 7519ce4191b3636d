import { isDeepStrictEqual } from "node:util";
import type { RejectedDocument } from "../core/trace.js";
import type { Visit } from "./visit.js";

/** The latest word on each document of the visit's checkout. */
export function rejectedIn({ entries, branch }: Visit): RejectedDocument[] {
  const documents = entries.flatMap((entry) =>
    entry.type === "rejections" && entry.root === branch.workspace.root ? entry.documents : [],
  );
  return [...new Map(documents.map((document) => [document.path, document])).values()];
}

/** Only what changed is added, so that subagents who write at the same time lose nothing of each other's. */
export async function recordRejected(visit: Visit, now: readonly RejectedDocument[]): Promise<void> {
  const before = rejectedIn(visit);
  const asStored: RejectedDocument[] = JSON.parse(JSON.stringify(now));
  const documents = [
    ...before
      .filter(({ path, traces }) => traces.length > 0 && !now.some((other) => other.path === path))
      .map((document) => ({ ...document, traces: [] })),
    ...asStored.filter((document) => !before.some((other) => isDeepStrictEqual(other, document))),
  ];
  if (documents.length > 0)
    await visit.log.add({ type: "rejections", root: visit.branch.workspace.root, documents });
}
