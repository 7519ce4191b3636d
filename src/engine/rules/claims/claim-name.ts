import { addedClaims } from "../../../analysis/existence/claimed.js";
import { findNameClaims } from "../../../analysis/existence/names/find.js";
import { weighNames } from "../../../analysis/existence/names/weigh.js";
import { quote } from "../../../core/words.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";
import { isDocument } from "./judged-version.js";
import { placeOf, wayOutOf } from "./statement-wording.js";

export const claimName = defineRule({
  id: "claim-name",
  category: "claims",
  summary:
    "A function, class or test in a ticked task, a list of changed files or a verified row is in the code.",
  severity: "warning",
  options: noOptions,
  *check(context) {
    const { document, repository, change, role } = context;
    const claims = addedClaims(document, change, (version) => findNameClaims(version, role === "plan"));
    if (claims.length === 0) return [];
    const weighings = yield* weighNames(claims, {
      document,
      repository,
      changes: change.paths,
      isDocument: (path) => isDocument(context, path),
    });
    const problems: Problem[] = [];
    for (const [{ start, end, text, word, statement }, weighing] of weighings) {
      const at = { start, end };
      context.recordClaim({ at, type: "name", text, ...weighing });
      if (weighing.status !== "contradicted") continue;
      problems.push({
        at,
        message: `${placeOf(statement)} names ${quote(word)}, which is nowhere in the code.`,
        fix: `Give the name that the code really has, or write what is missing. ${wayOutOf(statement)}`,
        subject: word,
        standing: true,
      });
    }
    return problems;
  },
});
