import { plainPath } from "../../../analysis/citations/file-names.js";
import { findMentions } from "../../../analysis/citations/find/find.js";
import { addedClaims } from "../../../analysis/existence/claimed.js";
import { findNameClaims } from "../../../analysis/existence/names/find.js";
import { searchCode } from "../../../analysis/existence/names/search.js";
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
    const likely = [
      ...findMentions(document).files.map(({ path }) => plainPath(path)),
      ...change.paths.flatMap(({ path, status }) => (status === "removed" ? [] : path)),
    ];
    const words = claims.map(({ word }) => word);
    const { found, isComplete, likenesses } = yield* searchCode(repository.head, words, likely, (path) =>
      isDocument(context, path),
    );
    return claims.flatMap(({ start, end, text, word, statement }): Problem[] => {
      const claim = { at: { start, end }, type: "name", text } as const;
      const resolved = found.get(word) ?? likenesses.get(word)?.[0]?.path;
      if (resolved !== undefined) context.recordClaim({ ...claim, status: "confirmed", resolved });
      else if (isComplete) context.recordClaim({ ...claim, status: "contradicted" });
      else
        context.recordClaim({
          ...claim,
          status: "not-checked",
          detail: "Not all of the code could be searched.",
        });
      if (resolved !== undefined || !isComplete) return [];
      return [
        {
          at: claim.at,
          message: `${placeOf(statement)} names ${quote(word)}, which is nowhere in the code.`,
          fix: `Give the name that the code really has, or write what is missing. ${wayOutOf(statement)}`,
          subject: word,
          standing: true,
        },
      ];
    });
  },
});
