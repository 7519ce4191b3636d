import type { CheckOptions, CheckTextOptions, RetryOptions, RetryResult, RunAgent } from "./core/options.js";
import type { Verdict } from "./core/verdict.js";
export type { CitationResult, FileResult, Finding, Severity, Verdict } from "./core/verdict.js";
export type { CheckOptions, CheckTextOptions, RetryOptions, RetryResult, RunAgent };
/** Checks files as `handoff-gate check` does. It never rejects: a failure is the verdict `error`. */
export declare const check: (options?: CheckOptions) => Promise<Verdict>;
/** Checks a draft as if it were saved in the repository. It never rejects. */
export declare const checkText: (text: string, options?: CheckTextOptions) => Promise<Verdict>;
/**
 * Runs an agent, checks the documents that it wrote, and runs it again with the findings until they
 * are accepted, the errors repeat or the retries run out. It rejects if `run` does.
 */
export declare const retry: (run: RunAgent, options?: RetryOptions) => Promise<RetryResult>;
