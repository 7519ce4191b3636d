import { wordLists } from "virtual:citations";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import { findField } from "../../document/fields.js";
import type { Scope } from "./locate.js";

/** The commit in the document's header, if this repository has it. */
export function* recordedVersion({ document, repository }: Scope): Work<[string, Tree | undefined]> {
  const field = findField(document, wordLists.commitFields);
  // The source is read, since YAML takes an id such as `1234e56` for a number.
  const id = field && /\b[\da-f]{7,40}\b/i.exec(document.source.slice(field))?.[0].toLowerCase();
  const tree = id ? yield* repository.commit(id) : undefined;
  return [`commit ${id?.slice(0, 7)}, which the header records`, typeof tree === "object" ? tree : undefined];
}

/**
 * Names the first other version that passes a test. Each is loaded only if those before it fail.
 * Finished work speaks of the head, so for it only a queued pull request's own head counts.
 */
export function* findVersion(
  scope: Scope,
  test: (tree: Tree) => Work<boolean>,
  isFinished = false,
): Work<string | undefined> {
  const { base, pullRequestHead } = scope.repository;
  if (pullRequestHead && (yield* test(pullRequestHead))) return "the pull request's own head";
  if (isFinished) return undefined;
  if (base && (yield* test(base))) return "the merge base";
  const [name, recorded] = yield* recordedVersion(scope);
  return recorded && (yield* test(recorded)) ? name : undefined;
}
