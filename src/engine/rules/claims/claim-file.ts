import { indexOf } from "../../../analysis/citations/resolve/file-index.js";
import { scopeOf } from "../../../analysis/citations/resolve/locate.js";
import { likelyMeant } from "../../../analysis/citations/resolve/suggest.js";
import { addedClaims } from "../../../analysis/existence/claimed.js";
import { findFileClaims } from "../../../analysis/existence/files/find.js";
import { weighFiles } from "../../../analysis/existence/files/weigh.js";
import { quote, series } from "../../../core/words.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";
import { placeOf, wayOutOf } from "./statement-wording.js";

const MAX_NAMESAKES = 3;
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
    const problems: Problem[] = [];
    for (const [claim, weighing] of yield* weighFiles(claims, change.paths, scope)) {
      const { start, end, text, statement, readings } = claim;
      const at = { start, end };
      if (weighing.status !== "contradicted") {
        context.recordClaim({ at, type: "file", text, ...weighing });
        continue;
      }
      const [path = text] = readings;
      const places = weighing.namesakes.slice(0, MAX_NAMESAKES).map((file) => quote(file));
      const isElsewhere = places.length > 0 && weighing.namesakes.length <= MAX_NAMESAKES;
      const detail = isElsewhere ? `A file of that name is at ${series(places, "and")}.` : undefined;
      const meant =
        problems.length < MAX_SUGGESTIONS ? likelyMeant(path, yield* indexOf(repository.head)) : undefined;
      context.recordClaim({ at, type: "file", text, status: "contradicted", detail });
      problems.push({
        at,
        message: `${placeOf(statement)} names ${quote(text)}, which is not in the repository.${detail ? ` ${detail}` : ""}`,
        fix: `${meant ? `If the work is in ${quote(meant)}, give that path.` : "Give the path that the file really has, or add the file."} ${wayOutOf(statement)}`,
        subject: path,
        standing: true,
      });
    }
    return problems;
  },
});
