import { indexOf } from "../../../analysis/citations/resolve/file-index.js";
import { scopeOf } from "../../../analysis/citations/resolve/locate.js";
import { likelyMeant } from "../../../analysis/citations/resolve/suggest.js";
import { addedClaims } from "../../../analysis/existence/claimed.js";
import { findFileClaims } from "../../../analysis/existence/files/find.js";
import { weighFiles } from "../../../analysis/existence/files/weigh.js";
import { quote } from "../../../core/words.js";
import { defineRule, noOptions } from "../../contract/rule.js";
import { problemsOf } from "./claim-problems.js";

/** A search for a similar path reads every file name. */
const MAX_SUGGESTIONS = 25;

export const claimFile = defineRule({
  id: "claim-file",
  category: "claims",
  summary: "A file in a ticked task, a list of changed files or a verified row exists.",
  severity: "warning",
  options: noOptions,
  *check(context) {
    const { document, repository, settings, change, role } = context;
    const claims = addedClaims(document, change, (version) => findFileClaims(version, role === "plan"));
    if (claims.length === 0) return [];
    const scope = scopeOf(document, repository, settings.citations);
    const weighings = yield* weighFiles(claims, change.paths, scope);
    const isAnyMissing = Array.from(weighings.values()).some(({ status }) => status === "contradicted");
    const index = isAnyMissing ? yield* indexOf(repository.head) : undefined;
    return problemsOf(context, "file", weighings, ({ path }, nth) => {
      const meant = index && nth < MAX_SUGGESTIONS && likelyMeant(path, index);
      return {
        absence: "not in the repository",
        repair: meant
          ? `If the work is in ${quote(meant)}, give that path.`
          : "Give the path that the file really has, or add the file.",
      };
    });
  },
});
