import { findCommits } from "../../../analysis/citations/find/commits.js";
import { scopeOf } from "../../../analysis/citations/resolve/locate.js";
import { subjectOf } from "../../../analysis/citations/resolve/projects.js";
import { groupBy } from "../../../core/objects.js";
import { count, quote } from "../../../core/words.js";
import { together } from "../../../core/work.js";
import { defineRule, noOptions } from "../../contract/rule.js";
import { saidOnce } from "./repeats.js";

/** Each look-up can be an API request. */
const MAX_LOOKUPS = 20;

export const citationCommit = defineRule({
  id: "citation-commit",
  category: "citations",
  summary: "A commit that is given as evidence exists.",
  severity: "warning",
  options: noOptions,
  *check({ document, repository, settings, change, kind }) {
    const commits = Array.from(
      groupBy(findCommits(document), ({ id }) => id),
      ([id, [at]]) => ({ id, at }),
    );
    const answers = yield* together(commits.slice(0, MAX_LOOKUPS).map(({ id }) => repository.commit(id)));
    const isAboutAnother =
      answers.includes("missing") && (yield* subjectOf(scopeOf(document, repository, settings.citations)));
    const missing = commits.filter((_, index) => answers[index] === "missing" && !isAboutAnother);
    // One rebase changes every id.
    const problems = saidOnce(
      "citation-commit",
      missing.map(({ id, at }) => ({
        at,
        message: `The commit ${quote(id)} is not in the repository.`,
        fix: "Copy the id from `git log`; a rebase or a squash changes it. If the work was never committed, say so.",
        subject: id,
      })),
      { change, kind },
    );
    const unchecked = commits.filter((_, index) => (answers[index] ?? "unknown") === "unknown");
    if (unchecked.length === 0) return problems;
    const [reason, fix] = answers.includes("unknown")
      ? [
          "the full history is not at hand, as in a shallow clone",
          "Nothing in the document. To check commits, fetch the history with `git fetch --unshallow`.",
        ]
      : [`only the first ${MAX_LOOKUPS} are looked up`, "Nothing."];
    const message = `Not checked: ${count(unchecked.length, "commit id")}, because ${reason}.`;
    return [...problems, { at: unchecked[0]?.at, message, fix, subject: "not checked", atMost: "notice" }];
  },
});
