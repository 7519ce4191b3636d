import * as z from "zod";
import type { Citation } from "../citations/citation.js";
import type { Document } from "../document/document.js";
import type { Span } from "../document/source.js";
import type { Severity } from "../gate/verdict.js";
import type { ConfigFault } from "../policy/faults.js";
import type { Kind } from "../policy/kinds.js";
import type { Settings } from "../policy/settings.js";
import type { Screening } from "../screening/screen.js";
import type { Repository } from "../snapshot/tree.js";
import type { Work } from "../support/work.js";

export interface RuleContext {
  document: Document;
  kind: Kind;
  settings: Settings;
  repository: Repository;
  pullRequest: { author: string; branch: string } | undefined;
  /** In source order. */
  citations: readonly Citation[];
  screening: Screening;
  tokens: number;
  countTokens(text: string): number;
  /** This document at the merge base, across a rename. */
  previous(): Work<Document | undefined>;
  /** Another document at the head. Undefined if it is absent, not text or past the size limit. */
  open(path: string): Work<Document | undefined>;
  /** The kind that the policy gives a document, if any. */
  kindOf(document: Document): string | undefined;
  /** A file that the config names, such as a schema, read from where the config was read. */
  openPolicyFile(path: string): Work<Document | undefined>;
}

/** What a rule reports. The gate adds the rule id, the severity and the position. */
export interface Problem {
  /** The top of the file if absent. */
  at?: Span;
  /** What was found and what is expected. Put users' text through `quote`. */
  message: string;
  /** An instruction that an agent can follow with nothing else at hand. */
  fix: string;
  /** Identifies the problem across versions of the file, so it holds no position or measurement. */
  subject: string;
  /** For a limit, the distance from passing. */
  measure?: number;
  /** Caps the configured severity, where this case is a guess or a lesser fault. */
  atMost?: Severity;
  /** Blocks even if the file had it at the merge base. */
  standing?: boolean;
  /** What `--fix` writes over a span within one line. Only for a repair with one right answer. */
  replace?: Span & { text: string };
}

export interface Rule<Options = unknown> {
  id: string;
  /** What the rule demands, in one sentence. */
  summary: string;
  severity: Severity;
  options: z.ZodType<Options>;
  /** Runs even when a YAML or JSON document does not parse. */
  readsRawText?: boolean;
  /** Finds mistakes in a config's options that their schema cannot, such as a file that is absent. */
  verify?(options: Options, context: Pick<RuleContext, "kind" | "openPolicyFile">): Work<ConfigFault[]>;
  check(context: RuleContext, options: Options): Problem[] | Work<Problem[]>;
}

export const defineRule = <Options>(rule: Rule<Options>): Rule<Options> => rule;

export const noOptions = z.strictObject({});
