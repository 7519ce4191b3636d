import { posix } from "node:path";
import * as z from "zod";
import { isOutside } from "../../../core/tree.js";
import { didYouMean, quote, series } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { defineRule, type Problem, type RuleContext } from "../../contract/rule.js";
import {
  about,
  because,
  caseOptions,
  eachCase,
  expanded,
  expression,
  pointedAt,
  templates,
  worded,
} from "../../expressions/cases.js";
import { besides } from "../../expressions/scope.js";
import { slotsIn } from "../../expressions/syntax-tree.js";
import { verifying } from "../../expressions/verify.js";

function* anyExists({ repository: { head } }: RuleContext, places: readonly string[]): Work<boolean> {
  const listed = yield* head.find(places);
  if (places.some((place) => listed.get(place) === "file")) return true;
  // A file that git ignores is not listed, but may be on the disk.
  const files = yield* head.read(places);
  return [...files.values()].some(({ type }) => type !== "missing" && type !== "outside");
}

export const fileExists = defineRule({
  id: "file-exists",
  category: "consistency",
  summary: "The files that a document depends on are in the repository.",
  severity: "error",
  options: z.strictObject({
    ...caseOptions,
    files: templates.describe("Paths, in which `{{ expression }}` puts a value."),
    in: templates
      .default(".")
      .describe("Where to look: folders from the document's own, or from the root after `/`."),
    at: expression.optional().describe("The value to point at."),
    because,
  }),
  verify: verifying(["at"], ["files", "in", "because"]),
  *check(context, options) {
    const { found, problems } = yield* eachCase(context, options, (scope) =>
      [options.files].flat().flatMap((template) =>
        expanded(scope, template).map((name) => ({
          name,
          places: expanded(scope, options.in)
            .map((folder) =>
              besides(context.document, name.startsWith("/") ? name : `${folder.replace(/\/$/, "")}/${name}`),
            )
            .filter((place) => !isOutside(place) && !place.includes("\0")),
          at: about(scope, pointedAt(scope, options.at, ...slotsIn(template))).at,
          reason: options.because ? ` ${worded(scope, options.because)}` : "",
        })),
      ),
    );
    const absent: Problem[] = [];
    for (const { name, places, at, reason } of found) {
      if (yield* anyExists(context, places)) continue;
      const [first = name] = places;
      const neighbours = (yield* context.repository.head.filesIn(posix.dirname(first))).map((path) =>
        posix.basename(path),
      );
      const expected = series(
        [...new Set(places)].map((place) => quote(place)),
        "or",
      );
      const near = neighbours.filter((other) => other.toLowerCase() === posix.basename(name).toLowerCase());
      absent.push({
        at,
        message: `The file ${quote(name)} does not exist.${reason}${didYouMean(posix.basename(name), near)}`,
        fix: expected ? `Commit it as ${expected}.` : "Name a file inside the repository.",
        subject: name,
      });
    }
    return [...absent, ...problems];
  },
});
