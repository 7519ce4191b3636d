export type Severity = "error" | "warning" | "notice";
/** A replacement within one line that has exactly one right answer. */
export interface Edit {
    line: number;
    column: number;
    from: string;
    to: string;
}
/** Lines and columns count from 1, and columns count Unicode code points. */
export interface Finding {
    rule: string;
    severity: Severity;
    line: number;
    column: number;
    /** Just past the marked text, which ends on the same line. */
    endColumn: number;
    /** What was found and what is expected. Plain text on one line; backticks mark quotations. */
    message: string;
    fix: string;
    /** With the rule and the path, the finding's identity across versions of a file. */
    subject: string;
    /** For a limit, the distance from passing. Lower is better. */
    measure?: number;
    edit?: Edit;
    /** The source line, redacted. A long line is cut to the part that starts at `column`. */
    excerpt?: {
        text: string;
        column: number;
    };
    /** Why the finding is only a notice. */
    excused?: {
        by: "base" | "config" | "inline" | "maintainer";
        reason: string;
    };
}
export interface CitationResult {
    line: number;
    column: number;
    /** As written. */
    path: string;
    ranges: [number, number][];
    resolved?: string;
    status: "ok" | "ambiguous" | "missing-file" | "line-out-of-range" | "external";
    /** Absent when no quoted code was compared, so only the lines are known to exist. */
    quote?: "matches" | "elsewhere" | "not-found";
    /**
     * For a citation that fails at the head: it holds `before` the change, is `stale` since an earlier one,
     * or is `proposed` by a plan.
     */
    when?: "before" | "stale" | "proposed";
}
/** A statement of finished work, and what the evidence says of it. */
export interface ClaimResult {
    line: number;
    column: number;
    /** A file exists; a function, class or test exists; the tests pass. */
    type: "file" | "name" | "tests";
    status: "confirmed" | "contradicted" | "not-checked";
    /** The path, the name or the words, as written. */
    text: string;
    /** The file that confirms it. */
    resolved?: string;
    /** What the status rests on, or why there was no check. Backticks mark quotations. */
    detail?: string;
    /** It rests on test runs that the hooks saw, which a pull request never trusts. */
    local?: true;
}
/** A statement that was in a rejected version, and has been removed or reworded as not established. */
export interface Withdrawal {
    /** The rule that rejected it. Absent for a failed row. */
    rule?: string;
    /** In the rejected version. */
    line: number;
    /** The commit that held that version, and the statement as it stands there. */
    revision?: string;
    text?: string;
}
/** Where a document's text comes from. */
export type DocumentSource = "file" | "config" | "description" | "message";
export interface FileResult {
    /** `(description)` or `(message)` for those sources. */
    path: string;
    /** Absent for a file. */
    source?: Exclude<DocumentSource, "file">;
    /** Where a renamed file was at the merge base. */
    previousPath?: string;
    kind: string;
    /** The file was not judged. It is listed because it names something that the change moves or deletes. */
    staleOnly?: true;
    /** The agent that the document declares as its author. */
    agent?: string;
    /** 0 for a file that was refused unread. */
    tokens: number;
    budget?: number;
    /** SHA-256 of the text, with line ends normalised. For a file refused unread, of its size. */
    contentHash: string;
    findings: Finding[];
    /** How many findings past the first 1,000, errors first, are left out. */
    omittedFindings?: number;
    citations: CitationResult[];
    /** Those that the change adds, in source order. */
    claims: ClaimResult[];
    withdrawn?: Withdrawal[];
}
export interface Verdict {
    version: 1;
    /** `error` is "could not check": never a pass and never a strike. */
    verdict: "accepted" | "rejected" | "error";
    /** In `observe` mode a rejection is reported, and blocks nothing. */
    mode: "enforce" | "observe";
    /** Why the check could not be made. */
    error?: string;
    files: FileResult[];
}
export declare const sourceOf: ({ source }: Pick<FileResult, "source">) => DocumentSource;
export declare const isFile: (result: Pick<FileResult, "source">) => boolean;
/** Only these count as attempts, and in any tally of documents. */
export declare const isJudged: ({ staleOnly }: FileResult) => boolean;
/** Whether there is a file to link to and to annotate. The config is one. */
export declare const hasFile: ({ source }: Pick<FileResult, "source">) => boolean;
export declare const isRejected: (file: FileResult) => boolean;
export declare const verdictOf: (files: FileResult[], mode: Verdict["mode"]) => Verdict;
export declare const couldNotCheck: (reason: string) => Verdict;
export declare function exitCodeOf({ verdict, mode }: Verdict): 0 | 1 | 2;
