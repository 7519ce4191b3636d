import * as z from "zod";
import { quote, reasonOf } from "../../core/words.js";

const pattern = z.string().superRefine((source, context) => {
  try {
    RegExp(source);
  } catch (error) {
    context.addIssue({
      code: "custom",
      message: `Correct the regular expression: ${quote(reasonOf(error))}.`,
    });
  }
});

const words = (meaning: string) => z.array(z.string().trim().min(1)).optional().describe(meaning);
const lines = (meaning: string) => z.array(pattern).optional().describe(meaning);

const runner = z.strictObject({
  commands: words("The words that start it, such as `go test`."),
  goals: words("For a build tool, the arguments with which it runs tests."),
  selects: words("The flags with which it runs only some tests."),
  summary: lines(
    "Lines with counts, such as `3 passed`, or with the groups `passed`, `failed`, `skipped` and `total`.",
  ),
  passed: lines("Lines that show a pass, where there are no counts."),
  failed: lines("Lines that show a failure, whatever the counts say."),
  "failing-test": lines("Lines that show a failing test, in the groups `name` and `file`."),
  "failure-names": lines("Lines that name a failing test, once other lines have shown a failure."),
  subset: lines("Lines that show that only some tests ran."),
  empty: lines("Lines that show that no test ran."),
  unfinished: lines("Lines that show that the run was cut short."),
  reports: z
    .enum(["at-once", "line-by-line", "part-by-part"])
    .optional()
    .describe("Whether its result is one line, a line for each count, or a line for each package."),
});

export const testSettings = z.strictObject({
  runners: z
    .record(z.string(), runner)
    .default({})
    .describe("More test runners, or more lines for a built-in one."),
});

export type Runner = z.output<typeof runner>;
export type Runners = Readonly<Record<string, Runner>>;
