import { parseDocument } from "../../analysis/document/parse.js";
import type { Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import type { History, Snapshot } from "../../core/snapshot.js";
import { isOutside, type Repository, treeOf } from "../../core/tree.js";
import { once, type Work, wait } from "../../core/work.js";
import type { Policy } from "../policy/policy.js";
import type { Scene } from "./judge.js";
import { readDocument } from "./reading.js";
import type { Surroundings } from "./request.js";

/** Runs a work with the time for one file. Undefined if it takes longer. */
export type Timed = <T>(work: () => Work<T>) => Promise<{ value: T } | undefined>;

function commitLookup(history: History | undefined): Repository["commit"] {
  const lookups = new Map<string, () => ReturnType<Repository["commit"]>>();
  return (id) =>
    remember(lookups, id, () =>
      once(async () => {
        const found = history ? await history.commit(id) : "unknown";
        return typeof found === "string" ? found : treeOf(found);
      }),
    )();
}

export function* openDocument(snapshot: Snapshot, path: string, policy: Policy): Work<Document | undefined> {
  if (isOutside(path)) return undefined;
  const reading = yield* wait(() => readDocument(snapshot, path, policy.config.limits["file-bytes"]));
  return reading && "text" in reading ? yield* parseDocument(path, reading.text) : undefined;
}

/** What all the documents of one snapshot share. A sibling is parsed once, and on its own time. */
export function sceneOf(
  { head, mergeBase, pullRequestHead, history, repository, pullRequest, tests }: Surroundings,
  policy: Policy,
  timed: Timed,
): Omit<Scene, "change" | "traces"> {
  const openers = new Map<string, () => Work<Document | undefined>>();
  return {
    settings: policy.config,
    pullRequest,
    repository: {
      head: treeOf(head),
      base: mergeBase && treeOf(mergeBase),
      pullRequestHead: pullRequestHead && treeOf(pullRequestHead),
      commit: commitLookup(history),
      name: repository,
    },
    open: (path) =>
      remember(openers, path, () =>
        once(async () => (await timed(() => openDocument(head, path, policy)))?.value),
      )(),
    testEvidence: once(async () => tests?.evidence()),
    kindOf: (document) => policy.router.route(document.path, document)?.kind,
    openPolicyFile: (path) => policy.open(path),
  };
}
