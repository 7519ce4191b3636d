import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { RetryOptions, RetryResult, RunAgent } from "../../core/options.js";
import type { RejectedDocument } from "../../core/trace.js";
import {
  couldNotCheck,
  exitCodeOf,
  type FileResult,
  isFile,
  type Verdict,
  verdictOf,
} from "../../core/verdict.js";
import { quote, reasonOf } from "../../core/words.js";
import { missingDocuments, withWithdrawn } from "../../engine/breaker/amend.js";
import { attemptOf, WITHDRAWN } from "../../engine/breaker/attempt.js";
import { advance } from "../../engine/breaker/fold.js";
import { type Breaker, DEFAULT_LIMITS, FRESH } from "../../engine/breaker/state.js";
import type { Start } from "../../local/base.js";
import { type Branch, judgeBranch, openBranch } from "../../local/branch.js";
import { openWorkspace } from "../../local/workspace.js";
import { renderFeedback } from "../../render/feedback.js";

const DEFAULT_RETRIES = 3;

/** What the command line adds to the loop. */
export interface Watcher {
  checkCommand?(branch: Branch): string;
  onVerdict?(
    verdict: Verdict,
    about: { branch: Branch; retry: number; breaker: Breaker; latencyMs: number },
  ): Promise<void>;
}

/** A workspace remembers its files, so each look opens a new one. */
async function look({ cwd = ".", base }: RetryOptions, start?: Start, rejected?: RejectedDocument[]) {
  try {
    const branch = await openBranch(await openWorkspace(cwd), start && [start], base);
    return { branch, ...(await judgeBranch(branch, {}, { rejected })) };
  } catch (error) {
    return { branch: undefined, verdict: couldNotCheck(reasonOf(error)), rejected };
  }
}

/** Changes when a file is written, even with the text that it had. */
const versionOf = ({ workspace }: Branch, { path, contentHash }: FileResult) =>
  `${contentHash} ${lstatSync(join(workspace.root, path), { throwIfNoEntry: false })?.mtimeMs}`;

/** Whoever asked for a document is still waiting for it after the agent has deleted it. */
function withDeleted(verdict: Verdict, breaker: Breaker): Verdict {
  const paths = new Set(verdict.files.map(({ path }) => path));
  const amended = withWithdrawn(verdict, missingDocuments(breaker, verdict, paths));
  for (const { contentHash, kind, findings } of amended.files) {
    if (contentHash === WITHDRAWN && findings[0])
      findings[0].fix = `Write it again, as a valid ${quote(kind)}.`;
  }
  return amended;
}

export async function retryLoop(
  run: RunAgent,
  options: RetryOptions = {},
  watcher: Watcher = {},
): Promise<RetryResult> {
  const { retries = DEFAULT_RETRIES } = options;
  if (!Number.isInteger(retries) || retries < 0)
    throw new RangeError("`retries` must be a whole number, 0 or more.");
  // A broken config is found before the agent is paid for.
  const { branch: before, verdict: standing } = await look(options);
  if (!before || standing.verdict === "error") return { verdict: standing, attempts: 0 };
  const earlier = new Map(standing.files.map((file) => [file.path, versionOf(before, file)]));
  const limits = { ...DEFAULT_LIMITS, "open-after": retries + 1, "same-errors": 2 };
  const provenanceOf = (file: FileResult) =>
    ({ origin: !isFile(file) || earlier.has(file.path) ? "other" : "added" }) as const;
  let breaker = FRESH;
  let feedback: string | undefined;
  for (let attempts = 1; ; attempts++) {
    await run({ attempt: attempts, feedback });
    const started = performance.now();
    const { branch, verdict: whole, rejected } = await look(options, before.now, breaker.rejected ?? []);
    if (!branch || whole.verdict === "error") return { verdict: whole, attempts };
    const written = whole.files.filter(
      (file) => !isFile(file) || earlier.get(file.path) !== versionOf(branch, file),
    );
    const verdict = withDeleted(verdictOf(written, whole.mode), breaker);
    const at = new Date().toISOString();
    breaker = advance(
      breaker,
      attemptOf(breaker, verdict, { at, counting: "always", limits, provenanceOf, rejected }),
    );
    await watcher.onVerdict?.(verdict, {
      branch,
      retry: attempts - 1,
      breaker,
      latencyMs: performance.now() - started,
    });
    if (exitCodeOf(verdict) === 0) return { verdict, attempts };
    if (breaker.status === "open" || attempts > retries)
      return { verdict, attempts, gaveUp: attempts > retries ? "no-retries-left" : "same-errors" };
    feedback = await renderFeedback(verdict.files, { breaker, command: watcher.checkCommand?.(branch) });
  }
}
