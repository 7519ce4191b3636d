import * as z from "zod";
import { loadSchema } from "../../../analysis/schema/load.js";
import type { DataPath, Document } from "../../../core/document.js";
import { valueAt } from "../../../core/objects.js";
import { defineRule, type Problem, type RuleContext } from "../../contract/rule.js";
import { attempt, because, caseOptions, worded } from "../../expressions/cases.js";
import { subjectOf } from "../../expressions/locate.js";
import { plainScope } from "../../expressions/setting.js";
import { alreadyRejected, schemaFaults } from "../../expressions/validate.js";
import { verifying } from "../../expressions/verify.js";

function noFrontMatter({ document: { syntaxFault }, kind }: RuleContext): Problem[] {
  if (!syntaxFault) {
    const fix = "Start the file with its YAML keys, between two `---` lines.";
    return [{ message: "The file has no front matter.", fix, subject: "front matter" }];
  }
  // Elsewhere `syntax` has rejected it already.
  const isRejected =
    !kind.lineage.includes("freeform") &&
    kind.rules.some(({ id, severity }) => id === "syntax" && severity === "error");
  const message = "The front matter cannot be checked against its schema until it parses.";
  return isRejected
    ? []
    : [{ at: syntaxFault, message, fix: syntaxFault.fix, subject: "front matter", standing: true }];
}

/** A value that differs from one choice only in letter case has one right answer. */
function caseRepair(
  { data, source }: Document,
  path: DataPath,
  allowed: readonly unknown[] = [],
): Problem["replace"] {
  const value = valueAt(data?.value, path);
  if (!data || typeof value !== "string") return undefined;
  const [text, ...others] = allowed.filter(
    (choice) => typeof choice === "string" && choice.toLowerCase() === value.toLowerCase(),
  );
  const span = data.locate(path);
  const written = source.slice(span);
  const isPlain = written === value || written.slice(1, -1) === value;
  if (typeof text !== "string" || others.length > 0 || !isPlain) return undefined;
  return { ...span, text: written.replace(value, () => text) };
}

export const schema = defineRule({
  id: "schema",
  category: "structure",
  summary: "The data, or the front matter, fits its JSON Schemas.",
  severity: "error",
  options: z.strictObject({
    files: z.array(z.string().min(1)).describe("Schemas, by their path from the repository's root."),
    if: caseOptions.if,
    because,
  }),
  *verify(options, context) {
    const faults = yield* verifying([], ["because"])(options, context);
    for (const [index, path] of options.files.entries()) {
      const loaded = yield* loadSchema(path, (name) => context.openPolicyFile(name));
      if (typeof loaded !== "function") faults.push({ path: ["files", index], ...loaded });
    }
    return faults;
  },
  *check(context, options) {
    const { document, kind } = context;
    let [reason, known]: [string, readonly DataPath[]] = ["", alreadyRejected(kind, document)];
    if (options.if !== undefined || options.because !== undefined) {
      const scope = yield* plainScope(context, {});
      if (options.if !== undefined && document.syntaxFault) return [];
      const { value, problems } = yield* attempt(scope, () =>
        scope.holds(options.if ?? "true") ? worded(scope, options.because ?? "") : undefined,
      );
      if (value === undefined) return problems;
      reason = value && ` ${value}`;
      if (options.if !== undefined) known = scope.setting.faults;
    }
    const { data } = document;
    if (!data) return noFrontMatter(context);
    const reported = new Set(known.map((path) => JSON.stringify(path)));
    return (yield* schemaFaults(context, document, options))
      .filter(({ path }) => !reported.has(JSON.stringify(path)))
      .map(({ path, key, sort, allowed, message, fix }) => ({
        at: key ? data.locateKey(key) : data.locate(path),
        message: message + reason,
        fix,
        subject: `${subjectOf(path)} ${sort}`,
        replace: caseRepair(document, path, allowed),
      }));
  },
});
