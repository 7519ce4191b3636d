import { addedClaims } from "../../../analysis/existence/claimed.js";
import { findNameClaims } from "../../../analysis/existence/names/find.js";
import { weighNames } from "../../../analysis/existence/names/weigh.js";
import { defineRule, noOptions } from "../../contract/rule.js";
import { problemsOf } from "./claim-problems.js";
import { isDocument } from "./judged-version.js";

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
    return problemsOf(context, "name", weighings, () => ({
      absence: "nowhere in the code",
      repair: "Give the name that the code really has, or write what is missing.",
    }));
  },
});
