import * as z from "zod";
import { citationSettings } from "../../analysis/citations/settings.js";
import { testSettings } from "../../analysis/test-output/settings.js";
import { agentSettings } from "./agent-settings.js";
import { pullRequestSettings } from "./pull-request-settings.js";

const limits = z.strictObject({
  "file-bytes": z
    .int()
    .positive()
    .default(256 * 1024)
    .describe("The largest document that is read."),
  "file-seconds": z.number().positive().default(2).describe("The computing time for one document."),
  "total-bytes": z
    .int()
    .positive()
    .default(8 * 1024 * 1024)
    .describe("The size of all documents in one set of changes."),
  "total-seconds": z
    .number()
    .positive()
    .default(120)
    .describe("The time for all documents in one set of changes."),
});

/** The config's keys that are not about kinds and rules. */
export const settingsSchema = z.strictObject({
  mode: z
    .enum(["enforce", "observe"])
    .default("enforce")
    .describe("`observe` reports, and never blocks or counts."),
  tokenizer: z
    .enum(["o200k_base", "cl100k_base", "characters"])
    .default("o200k_base")
    .describe("`characters` counts four characters as a token."),
  "heading-aliases": z
    .record(z.string(), z.array(z.string()))
    .default({})
    .describe("Other headings that count as a required section."),
  limits: limits.prefault({}),
  citations: citationSettings.prefault({}),
  tests: testSettings.prefault({}),
  ...pullRequestSettings,
  ...agentSettings,
});

export type Settings = z.output<typeof settingsSchema>;
