import type { Verdict } from "./gate/verdict.js";
import { checkDraft, checkLocal } from "./local/check.js";
import type { CheckOptions, CheckTextOptions } from "./options.js";

export type { CitationResult, FileResult, Finding, Severity, Verdict } from "./gate/verdict.js";
export type { CheckOptions, CheckTextOptions };

/** Checks files as `handoff-gate check` does. It never rejects: a failure is the verdict `error`. */
export const check: (options?: CheckOptions) => Promise<Verdict> = checkLocal;

/** Checks a draft as if it were saved in the repository. It never rejects. */
export const checkText: (text: string, options?: CheckTextOptions) => Promise<Verdict> = checkDraft;
