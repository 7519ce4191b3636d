import type { Verdict } from "../core/verdict.js";
import { couldNotCheck, isFile, isJudged } from "../core/verdict.js";
import { missingDocuments, rememberedKinds, withWaivers, withWithdrawn } from "../engine/breaker/amend.js";
import { attemptOf, type Provenance } from "../engine/breaker/attempt.js";
import type { Attempt } from "../engine/breaker/events.js";
import { type Breaker, FRESH, inStreak } from "../engine/breaker/state.js";
import type { Settings } from "../engine/config/settings.js";
import type { ChangeRequest, Judgement } from "../engine/gate/request.js";
import { isByAgent } from "../engine/policy/agents.js";
import { Bookkeeper } from "./bookkeeper.js";
import { CommitTests } from "./commit-tests.js";
import { type Comparison, compare } from "./comparison.js";
import type { MergeGroup, Outcome } from "./ports.js";
import { authorshipOf, isFork, type PullRequest, policyOf, type Session } from "./session.js";

/** A pull request as judged at one moment. Examining writes nothing. */
export interface Examination extends Judgement {
  pull: PullRequest;
  bookkeeper: Bookkeeper;
  tests: CommitTests;
  /** Of each changed path. */
  provenance: Map<string, Provenance>;
  /** Rejected documents that are no longer judged but still there, as when the base has gained them. */
  unjudged: Set<string>;
  /** Whether a merge queue's commit was judged, and not the pull request's own. */
  isQueued: boolean;
}

export async function judgeCommits(
  { flow, objects }: Session,
  commits: Comparison & { head: string; policy: string },
  extras: Partial<ChangeRequest> & { tests?: CommitTests } = {},
): Promise<Judgement> {
  const { tests, ...others } = extras;
  const judgement = await flow.judge({
    head: objects.snapshot(commits.head),
    mergeBase: objects.snapshot(commits.mergeBase),
    policySource: objects.snapshot(commits.policy),
    changes: commits.changes,
    history: objects,
    repository: `${flow.repository.owner}/${flow.repository.repo}`,
    timer: flow.timer,
    ...others,
    ...(flow.runner === "action" && { tests }),
  });
  if (tests?.fault === undefined) return judgement;
  const { settings, verdict } = judgement;
  return { settings, verdict: { ...couldNotCheck(tests.fault), mode: verdict.mode } };
}

/** What the gate is told of earlier attempts. */
export const memoryOf = (breaker: Breaker) => ({
  rememberedKinds: rememberedKinds(breaker),
  rejected: breaker.rejected ?? [],
});

/** `known` is a state of the ledger that may be further on than the stored one. */
export async function examine(
  session: Session,
  pull: PullRequest,
  { group, known }: { group?: MergeGroup; known?: Breaker } = {},
): Promise<Examination> {
  const { objects } = session;
  const head = group?.head_sha ?? pull.head.sha;
  const [bookkeeper, policy] = await Promise.all([
    Bookkeeper.open(session, pull),
    session.tipOf(pull.base.ref),
  ]);
  if (known) bookkeeper.advanceTo(known);
  const { mergeBase, changes } = await compare(session, group?.base_sha ?? policy, head, pull);
  const tests = new CommitTests(session, head, pull);
  const judgement = await judgeCommits(
    session,
    { head, policy, mergeBase, changes },
    {
      pullRequest: authorshipOf(pull),
      ...memoryOf(bookkeeper.breaker),
      mergeBase: objects.snapshotBefore(head, { mergeBase, changes }),
      revision: pull.head.sha,
      texts: [{ source: "description", text: pull.body ?? "" }],
      tests,
      pullRequestHead: group && objects.snapshot(pull.head.sha),
    },
  );

  const documents = new Set(
    judgement.verdict.files
      .filter(isFile)
      .filter(isJudged)
      .map(({ path }) => path),
  );
  const provenance = new Map<string, Provenance>();
  for (const { path, status, previousPath = path } of changes) {
    if (!documents.has(path)) continue;
    const basis =
      status === "added" ? undefined : (await objects.find(mergeBase, previousPath))?.sha.slice(0, 10);
    provenance.set(path, { origin: status === "added" ? "added" : "changed", basis });
  }
  const unjudged = new Set<string>();
  for (const { path } of judgement.verdict.error ? [] : bookkeeper.breaker.owed) {
    if (!documents.has(path) && (await objects.find(head, path))) unjudged.add(path);
  }
  return { ...judgement, pull, bookkeeper, tests, provenance, unjudged, isQueued: group !== undefined };
}

/** Whether this runner is the one that counts attempts and takes commands. */
export const keepsLedger = ({ flow }: Session, { runner }: Settings): boolean =>
  runner === undefined || flow.runner === (runner === "action" ? "action" : "app");

/** The breaker that has a say in the result, if any has. */
export const governing = (
  session: Session,
  { settings }: Judgement,
  breaker: Breaker,
): Breaker | undefined =>
  keepsLedger(session, settings) && settings.mode === "enforce" ? breaker : undefined;

/** The verdict with withdrawn documents added and accepted errors waived. */
export function amend({ verdict, provenance, unjudged, isQueued }: Examination, breaker = FRESH): Verdict {
  const added = new Set([...provenance].filter(([, { origin }]) => origin === "added").map(([path]) => path));
  const missing = missingDocuments(breaker, verdict, added).filter(({ path }) => !unjudged.has(path));
  return withWaivers(withWithdrawn(verdict, missing), breaker, isQueued);
}

export function conclude({ verdict, mode }: Verdict, breaker?: Breaker): NonNullable<Outcome["conclusion"]> {
  if (mode === "observe") return verdict === "accepted" ? "success" : "neutral";
  return verdict === "accepted" && breaker?.status !== "open" ? "success" : "failure";
}

const isCounted = (pull: PullRequest, { agents }: Settings["breaker"]): boolean =>
  (!agents && !pull.draft) || isByAgent(authorshipOf(pull), agents);

export function currentAttempt(
  session: Session,
  examination: Examination,
): { attempt: Attempt; verdict: Verdict } {
  const { pull, settings, bookkeeper, provenance } = examination;
  const breaker = governing(session, examination, bookkeeper.breaker);
  const verdict = amend(examination, breaker);
  // Once a streak has begun, dropping a label or going back to draft does not stop the count.
  const counts = breaker !== undefined && (inStreak(breaker) || isCounted(pull, settings.breaker));
  const attempt = attemptOf(bookkeeper.breaker, verdict, {
    at: new Date().toISOString(),
    revision: pull.head.sha,
    policy: policyOf(pull),
    counting: counts ? "changes" : "never",
    limits: {
      "escalate-after": settings.breaker["escalate-after"],
      "open-after": settings.breaker["open-after"],
      "same-errors": settings.breaker["same-errors"],
    },
    rejected: examination.rejected,
    provenanceOf: ({ path }) => provenance.get(path) ?? { origin: "other" },
  });
  return { attempt, verdict };
}

/** Checks belong to a commit, so one pull request's pass must not hide another's failure. */
export async function failingTwin(
  session: Session,
  head: string,
  except?: PullRequest,
): Promise<number | undefined> {
  for (const pull of await session.pullRequestsAt(head, except !== undefined && isFork(except))) {
    if (pull.number === except?.number) continue;
    const examination = await examine(session, pull);
    const breaker = governing(session, examination, examination.bookkeeper.breaker);
    if (conclude(amend(examination, breaker), breaker) === "failure") return pull.number;
  }
  return undefined;
}
