import { groupBy } from "../core/objects.js";
import { join } from "../engine/breaker/join.js";
import { type Breaker, FRESH } from "../engine/breaker/state.js";
import { unless } from "./api.js";
import { labelOf } from "./escalation.js";
import { type Order, ordersIn } from "./orders.js";
import type { LedgerKey } from "./ports.js";
import { authorOf, hasLabel, isFork, type PullRequest, policyOf, type Session } from "./session.js";
import { ledgerIn, readThread } from "./thread.js";

/** Of the other pull requests from a branch, newest first. */
const MAX_RELATIVES = 20;

export const keyOf = (pull: PullRequest): LedgerKey => ({
  repositoryId: pull.base.repo?.id ?? 0,
  headRepositoryId: pull.head.repo?.id ?? 0,
  branch: pull.head.ref,
  ...(isFork(pull) && { author: authorOf(pull) }),
});

/** An older pull request can be reopened and merged, so numbers decide only where times do not. */
const isEndedBy = ({ number, merged_at }: PullRequest, other: PullRequest): boolean =>
  other.closed_at && merged_at && other.closed_at !== merged_at
    ? other.closed_at < merged_at
    : other.number < number;

/** The other pull requests that share this one's ledger, since its branch was last merged. */
async function relativesOf({ api }: Session, pull: PullRequest): Promise<PullRequest[]> {
  const listed = await api
    .send<PullRequest[]>("GET pulls", { head: pull.head.label, state: "all", per_page: 100 })
    .catch(unless(403, 404));
  const key = JSON.stringify(keyOf(pull));
  const others = (listed ?? []).filter(
    (other) => other.number !== pull.number && JSON.stringify(keyOf(other)) === key,
  );
  // A merge into some scratch branch ends nothing.
  const merged = others.filter(
    (other) => other.merged_at && (policyOf(other) === undefined || other.base.ref === pull.base.ref),
  );
  const isOver = (other: PullRequest) => merged.some((merge) => merge === other || isEndedBy(merge, other));
  return others.filter((other) => !isOver(other)).slice(0, MAX_RELATIVES);
}

/** The pull request that has taken a closed one's place. */
export const successorOf = async (session: Session, pull: PullRequest): Promise<number | undefined> =>
  (await relativesOf(session, pull)).find(({ state }) => state === "open")?.number;

/** The Action's ledger for a branch, from the comments on all its pull requests. */
export async function inheritance(
  session: Session,
  pull: PullRequest,
): Promise<{ breaker: Breaker; isDamaged: boolean; halts: Order[] }> {
  const isUntouched = pull.comments === 0 && !hasLabel(pull, labelOf(session.flow, "blocked"));
  const pulls = [...(isUntouched ? [] : [pull]), ...(await relativesOf(session, pull))];
  const read = await Promise.all(
    pulls.map(async (each) => {
      const thread = await readThread(session, each.number);
      return { author: authorOf(each), thread, ledger: ledgerIn(thread) };
    }),
  );
  const ledgers = read
    .flatMap(({ author, ledger }) => (ledger ? { author, ...ledger } : []))
    .toSorted((a, b) => b.breaker.sequence - a.breaker.sequence);
  const [furthest = FRESH, ...otherAuthors] = Array.from(
    groupBy(ledgers, ({ author }) => author).values(),
    ([first]) => first?.breaker ?? FRESH,
  );
  return {
    breaker: ledgers[0]?.isForAllAuthors ? furthest : join([furthest, ...otherAuthors]),
    isDamaged: read.some(({ thread, ledger }) => thread.own.length > 0 && !ledger),
    halts: read
      .flatMap(({ thread }) => (thread.number === pull.number ? [] : ordersIn(thread)))
      .filter(({ instruction }) => instruction.name === "halt"),
  };
}
