import * as z from "zod";
import type { Citation } from "../../analysis/citations/citation.js";
import type { Screening } from "../../analysis/screening/screen.js";
import type { TestEvidence } from "../../analysis/test-output/run.js";
import type { DocumentChange } from "../../core/change.js";
import type { DataPath, Document } from "../../core/document.js";
import type { Span } from "../../core/source.js";
import type { Trace } from "../../core/trace.js";
import type { Repository } from "../../core/tree.js";
import type { ClaimResult, Severity } from "../../core/verdict.js";
import type { Work } from "../../core/work.js";
import type { Role } from "../config/config-schema.js";
import type { ConfigFault } from "../config/faults.js";
import type { Settings } from "../config/settings.js";

export interface RuleContext {
  document: Document;
  kind: Kind;
  /** When the document's statements should be true. */
  role: Role;
  settings: Settings;
  repository: Repository;
  pullRequest: { author: string; branch: string } | undefined;
  /** In source order. */
  citations: readonly Citation[];
  screening: Screening;
  tokens: number;
  countTokens(text: string): number;
  change: DocumentChange;
  /** What earlier versions of this document were rejected for. */
  traces: readonly Trace[];
  /** What the rules have found so far. It is complete for one that `runsLast`. */
  found: { claims: readonly Claim[]; problems: readonly (Problem & { rule: string })[] };
  /** Lists a claim in the result, whatever its status. A contradicted one needs a problem too. */
  recordClaim(claim: Claim): void;
  /** What is known of the tests that ran, if anything is. */
  testEvidence(): Work<TestEvidence | undefined>;
  /** Another document at the head. Undefined if it is absent, not text or past the size limit. */
  open(path: string): Work<Document | undefined>;
  /** The kind that the policy gives a document, if any. */
  kindOf(document: Document): string | undefined;
  /** A file that the config names, such as a schema, read from where the config was read. */
  openPolicyFile(path: string): Work<Document | undefined>;
}

export type Claim = Omit<ClaimResult, "line" | "column"> & { at: Span };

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

/** What a rule is about. Its code and its tests are in the folder of that name. */
export type Category =
  "structure" | "budget" | "content" | "consistency" | "evidence" | "citations" | "claims" | "screening";

export interface Rule<Options = unknown> {
  id: string;
  /** A named instance has the category of its general rule. */
  category: Category;
  /** What the rule demands, in one sentence. */
  summary: string;
  severity: Severity;
  options: z.ZodType<Options>;
  /** Runs even when a YAML or JSON document does not parse. */
  readsRawText?: boolean;
  /** Runs once the others have finished. */
  runsLast?: boolean;
  /** Finds mistakes in a config's options that their schema cannot, such as a file that is absent. */
  verify?(options: Options, context: Pick<RuleContext, "kind" | "openPolicyFile">): Work<ConfigFault[]>;
  check(context: RuleContext, options: Options): Problem[] | Work<Problem[]>;
}

export interface KindRule {
  id: string;
  rule: Rule;
  summary: string;
  severity: Severity | "off";
  options: unknown;
  /** Where the config last sets it, if it does. */
  setAt: DataPath | undefined;
}

export interface Kind {
  name: string;
  /** Its own name, then the kinds that it extends. */
  lineage: readonly string[];
  /** Undefined where a document's path decides. */
  role: Role | undefined;
  /** Whether a document's warnings about its template are joined into one. */
  singleWarning: boolean | undefined;
  description: string | undefined;
  template: string | undefined;
  constants: Readonly<Record<string, unknown>>;
  let: Readonly<Record<string, string>>;
  rules: readonly KindRule[];
}

export const defineRule = <Options>(rule: Rule<Options>): Rule<Options> => rule;

export const noOptions = z.strictObject({});
