export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

/** A runner may give only one of the two. `file` may be a class or a package. */
export interface TestName {
  name?: string;
  file?: string;
}

/** One run of tests, as plain data. It holds no output. */
export interface TestRun {
  /** What was started, such as `npm test`, without its flags. Several if one command started several. */
  tools: string[];
  /** Whose output it was. Empty where that is not known. */
  runners: string[];
  /** `unread` may have been a run, but its result cannot be told. */
  outcome: "passed" | "failed" | "unread";
  /** Absent unless the output counted all that ran. */
  counts?: Counts;
  /** The first few. */
  failures: TestName[];
  /** The files, names and packages that its arguments limited it to. */
  selection: string[];
  /** What its task's name limited it to, such as `e2e`. */
  suite: string[];
  isSubset: boolean;
  /** From the repository's root. Empty for the root itself. */
  folder: string;
  /** A digest of the code that it ran on. */
  code?: string;
  /** A results file names these too. */
  passing?: TestName[];
  skipped?: TestName[];
}

/** What is known of the tests that ran. */
export interface TestEvidence {
  /** `local` runs were noted by the hooks, in a place that the agent can write to. */
  origin: "local" | "results";
  /** Oldest first. */
  runs: readonly TestRun[];
  /** A digest of the code as it is now. */
  code?: string;
  /** The hooks saw every command of the conversation, so no other run took place in it. */
  isComplete?: boolean;
  /** The documents that it bears on. Absent, it bears on all. */
  paths?: readonly string[];
  /**
   * For a file of results: what it said of each claim so far, by the claim's digest. With this, a later
   * check needs none of the file's many names.
   */
  weighed?: Map<string, string>;
}

/** A port, so that the evidence is gathered only for a document that makes a claim. */
export interface TestSource {
  evidence(): Promise<TestEvidence | undefined>;
}

export const MAX_FAILURES = 20;

/** Files of results, as one run of all the tests. With no test that ran, they show nothing. */
export function resultsEvidence(
  results: Pick<TestRun, "failures" | "passing" | "skipped"> & { counts: Counts },
): TestEvidence {
  const { passed, failed } = results.counts;
  const outcome = failed > 0 ? "failed" : passed > 0 ? "passed" : "unread";
  const whole = { tools: [], runners: [], selection: [], suite: [], isSubset: false, folder: "" };
  return { origin: "results", runs: [{ ...whole, ...results, outcome }], weighed: new Map() };
}
