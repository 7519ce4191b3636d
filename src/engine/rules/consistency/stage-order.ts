import * as z from "zod";
import { choices } from "../../../analysis/schema/wording.js";
import { didYouMean, quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import { caseProblems, expression } from "../../expressions/cases.js";
import { namesIn, rankOf } from "../../expressions/stages.js";
import { verifying } from "../../expressions/verify.js";

const stageName = z.union([z.string().min(1), z.number()]);

export const stageOrder = defineRule({
  id: "stage-order",
  category: "consistency",
  summary: "The stage is a known one, and has not moved back since the base.",
  severity: "error",
  options: z.strictObject({
    field: z.string().default("stage").describe("The key, or dotted keys, of the stage."),
    stages: z
      .array(z.union([stageName, z.array(stageName).min(1)]))
      .min(1)
      .describe("The stages in order. A list among them shares one rank."),
    anytime: z
      .array(z.string())
      .default([])
      .describe("Stages outside the order, which may follow or precede any."),
    "back-if": expression.optional().describe("Allows a move back where this expression is true."),
    fix: z.string().optional().describe("What to do about a move back."),
  }),
  verify: verifying(["back-if"]),
  check: (context, options) =>
    caseProblems(context, {}, (scope) => {
      const { field } = options;
      const stage = scope.textAt("doc", field);
      const at = context.document.data?.locate(field.split("."));
      const rank = stage === undefined ? undefined : rankOf(options, stage);
      if (stage !== undefined && rank === undefined) {
        const known = [...namesIn(options.stages), ...options.anytime];
        const message = `${quote(field)} cannot be ${quote(stage)}.${didYouMean(stage, known)}`;
        return [{ at, message, fix: `Use ${choices(known)}.`, subject: `${field} ${stage}` }];
      }
      const earlier = scope.textAt("base", field);
      const earlierRank = earlier === undefined ? undefined : rankOf(options, earlier);
      if (rank === "anytime" || typeof earlierRank !== "number") return [];
      // Deleting the stage counts as a move back.
      if (rank !== undefined && rank >= earlierRank) return [];
      if (scope.holds(options["back-if"] ?? "false")) return [];
      return [
        {
          at,
          message:
            stage === undefined
              ? `${quote(field)} is missing, and it was ${quote(earlier ?? "")}.`
              : `The stage moved back from ${quote(earlier ?? "")} to ${quote(stage)}.`,
          fix:
            options.fix ??
            `Use ${choices([...namesIn(options.stages.slice(earlierRank)), ...options.anytime])}.`,
          subject: field,
        },
      ];
    }),
});
