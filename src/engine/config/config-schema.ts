import * as z from "zod";
import { settingsSchema } from "./settings.js";

export { CONFIG_PATH } from "../../core/config-path.js";

/** One string or several. */
const oneOrMore = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]);
const globs = oneOrMore.refine(
  (value) => !listOf(value).some((glob) => glob.startsWith("!")),
  "A glob cannot start with `!`. Leave files out with `except` or `ignore`.",
);
export const listOf = (value: string | readonly string[] | undefined): readonly string[] =>
  typeof value === "string" ? [value] : (value ?? []);

const name = z.string().regex(/^[a-z0-9][a-z0-9_-]*$/i, "Use letters, digits, `-` and `_`.");

export const level = z.enum(["error", "warning", "notice", "off"]);

export const ruleKeys = {
  severity: level.optional(),
  use: z.string().optional().describe("The general rule that this named rule is an instance of."),
  summary: z.string().optional().describe("What a named rule demands, in one sentence."),
};

const rules = z.record(name, z.union([level, z.looseObject(ruleKeys)]));

const role = z.enum(["plan", "record", "living"]);
export const ROLES = role.options;

const route = z.strictObject({
  files: globs.describe("Globs from the repository's root. Letter case is ignored."),
  except: globs.optional(),
  when: z
    .strictObject({
      has: oneOrMore.optional().describe("Header fields or dotted data keys, all of which are present."),
      "has-any": oneOrMore.optional(),
      lacks: oneOrMore.optional(),
      contains: z
        .string()
        .optional()
        .describe("Text that the document holds outside code and comments, in any letter case."),
    })
    .optional(),
  kind: z.string(),
  role: role.optional().describe("The role of the documents on this path, in place of their kind's."),
  warn: z
    .string()
    .optional()
    .describe("Advice to give, as a warning, to each document that takes this route."),
});

const kind = z.strictObject({
  description: z.string().optional(),
  extends: z
    .string()
    .optional()
    .describe("The kind whose rules, constants and template this one starts from."),
  role: role
    .optional()
    .describe(
      "When its statements should be true. Default: the role of the toolkit's path, or else `record`.",
    ),
  "single-warning": z
    .boolean()
    .optional()
    .describe("Whether a document's warnings about its fields and sections are joined into one."),
  schema: z
    .string()
    .optional()
    .describe("A JSON Schema in the repository, for the data or the front matter."),
  template: z.string().optional().describe("The file in the repository that `new` prints."),
  constants: z.record(z.string(), z.unknown()).optional().describe("Values for this kind's assertions."),
  let: z
    .record(z.string(), z.string())
    .optional()
    .describe("Named CEL expressions, shared by this kind's rules."),
  rules: rules.optional(),
});

/** What a built-in pack and a config both hold. */
const layerSchema = z.strictObject({
  documents: z.array(route).optional().describe("Paths to kinds. The first match wins."),
  instructions: globs
    .optional()
    .describe("Files that get `citation-stale` and no other check, beside `AGENTS.md` and `CLAUDE.md`."),
  kinds: z.record(name, kind).optional(),
  roles: z
    .partialRecord(role, z.strictObject({ rules: rules.optional() }))
    .optional()
    .describe("Rules for every document of a role, unless its kind has the same rule."),
  rules: rules.optional().describe("Severities and options for a rule, in every kind that has it."),
});

export const configSchema = z.strictObject({
  ...layerSchema.shape,
  "default-paths": z.boolean().default(true).describe("Whether the built-in paths apply after `documents`."),
  ignore: globs.optional().describe("Globs of files that are never documents."),
  waivers: z
    .array(z.strictObject({ rule: oneOrMore, files: globs, reason: z.string().trim().min(1) }))
    .default([])
    .describe("Findings that are shown as notices, with a reason."),
  "inline-waivers": z
    .union([z.boolean(), z.array(z.string())])
    .default(false)
    .describe("Whether documents may waive their own findings, or the rules that they may waive."),
  require: z
    .array(z.strictObject({ kind: oneOrMore, authors: oneOrMore.optional(), branches: globs.optional() }))
    .default([])
    .describe("Pull requests that must add or change a document."),
  ...settingsSchema.shape,
});

export type Layer = z.output<typeof layerSchema> & Partial<Pick<Config, "heading-aliases">>;
export type Role = z.output<typeof role>;
export type Route = z.output<typeof route>;
export type RuleEntry = z.output<typeof rules>[string];
export type Config = z.output<typeof configSchema>;
