import type { Verdict } from "./verdict.js";
interface CommonOptions {
    /** A folder in the repository. Paths are relative to it. The default is the current folder. */
    cwd?: string;
    /** Treat the documents as this kind, whatever their paths say. */
    kind?: string;
    /** A config file to use in place of `.github/handoff-gate.yml`. */
    config?: string;
    /** Report warnings as errors. */
    strict?: boolean;
}
export interface CheckOptions extends CommonOptions {
    /** Files or folders. The default is every document that the policy matches. */
    paths?: readonly string[];
    /** Check only what changed since the merge base with this ref, under its policy. */
    base?: string;
    /** Read this commit instead of the work tree. */
    head?: string;
    /** Read the index instead of the work tree, and check only what is staged. */
    staged?: boolean;
    /** Globs of JUnit XML files, which claims that tests pass are checked against. */
    testResults?: readonly string[];
}
export interface CheckTextOptions extends CommonOptions {
    /** Where the text would be saved, which decides its format and kind. Nothing is written. */
    path?: string;
}
export interface RetryOptions {
    /** A folder in the repository. The default is the current folder. */
    cwd?: string;
    /** The ref whose policy applies. The default is the base branch. */
    base?: string;
    /** How many more times the agent may run after a rejection. The default is 3. */
    retries?: number;
}
/** Runs the agent once. `attempt` counts from 1; from the second, `feedback` is text for its prompt. */
export type RunAgent = (turn: {
    attempt: number;
    feedback: string | undefined;
}) => unknown;
export interface RetryResult {
    /** On the documents that the agent wrote, as it last left them. */
    verdict: Verdict;
    /** How many times the agent ran. */
    attempts: number;
    /** Why the loop ended on a rejection. */
    gaveUp?: "same-errors" | "no-retries-left";
}
export {};
