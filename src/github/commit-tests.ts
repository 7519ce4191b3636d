import type { TestEvidence, TestSource } from "../analysis/test-output/run.js";
import { readResults, resultsLineIn, writeResults } from "./kept-results.js";
import type { PullRequest, Session } from "./session.js";
import { readThread, type Thread } from "./thread.js";

/**
 * The test results of one commit: this job's own, or else those that an earlier job left in the Action's
 * comment. So a job that has none, such as a command's, finds what the earlier one found.
 */
export class CommitTests implements TestSource {
  /** Why this job's own results cannot be read. */
  readonly fault: string | undefined;
  readonly #session: Session;
  readonly #commit: string;
  readonly #pull: PullRequest | undefined;
  readonly #own: TestEvidence | undefined;
  /** Set once a claim has made it look in the comment. */
  #found: { line: string | undefined } | undefined;

  constructor(session: Session, commit: string, pull?: PullRequest) {
    const given = session.flow.testResults;
    const isOwn = given?.commit === commit;
    this.fault = isOwn ? given.fault : undefined;
    this.#own = isOwn ? given.evidence : undefined;
    this.#session = session;
    this.#commit = commit;
    this.#pull = session.flow.runner === "action" && pull?.head.sha === commit ? pull : undefined;
  }

  async evidence(): Promise<TestEvidence | undefined> {
    const pull = this.#pull;
    if (this.#own || !pull) return this.#own;
    const thread = pull.comments === 0 ? undefined : await readThread(this.#session, pull.number);
    const line = thread && resultsLineIn(thread, this.#commit);
    this.#found = { line };
    return line === undefined ? undefined : readResults(line);
  }

  /** A claim went unchecked, and another job of this workflow has yet to bring the results. */
  get areAwaited(): boolean {
    return this.#session.flow.testResults !== undefined && this.#found !== undefined && !this.#found.line;
  }

  /** Whether another job has left results since this one looked for them. */
  haveChangedIn(thread: Thread): boolean {
    return this.#found !== undefined && this.#found.line !== resultsLineIn(thread, this.#commit);
  }

  /** What the comment is to hold for later jobs. */
  lineFor(thread: Thread): string | undefined {
    return this.#own ? writeResults(this.#commit, this.#own) : resultsLineIn(thread, this.#commit);
  }
}
