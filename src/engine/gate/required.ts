import type { FileResult, Finding } from "../../core/verdict.js";
import { quote, series } from "../../core/words.js";
import { listOf } from "../config/config-schema.js";
import { globMatcher } from "../policy/globs.js";
import type { Policy } from "../policy/policy.js";
import type { Surroundings } from "./request.js";

/** The config's `require` entries that apply to this pull request and that none of its documents meets. */
export function missingDocuments(
  policy: Policy,
  pullRequest: Surroundings["pullRequest"],
  files: readonly FileResult[],
): Finding[] {
  if (!pullRequest) return [];
  const present = new Set(files.flatMap(({ kind }) => policy.kind(kind).lineage));
  return policy.config.require.flatMap(({ kind, authors, branches }, index) => {
    const applies =
      (authors === undefined && branches === undefined) ||
      listOf(authors).some((author) => author.toLowerCase() === pullRequest.author.toLowerCase()) ||
      globMatcher(branches)(pullRequest.branch);
    const kinds = listOf(kind);
    if (!applies || kinds.some((name) => present.has(name))) return [];
    const globs = policy.router.globsOf(kinds).map((glob) => quote(glob));
    return policy.finding("document-required", {
      path: ["require", index],
      message: `This pull request must add or change a document of kind ${series(
        kinds.map((name) => quote(name)),
        "or",
      )}.`,
      fix: `Write one${globs.length > 0 ? ` at ${series(globs, "or")}` : ""}. ${quote(`handoff-gate new ${kinds[0]}`)} prints a template.`,
    });
  });
}
