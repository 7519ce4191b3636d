import type { Verdict } from "../core/verdict.js";
import type { LedgerEvent } from "../engine/breaker/events.js";
import { advance, fold } from "../engine/breaker/fold.js";
import { type Breaker, FRESH } from "../engine/breaker/state.js";
import { unless } from "./api.js";
import { labelOf } from "./escalation.js";
import { readLedger } from "./marker.js";
import type { Entry, LedgerKey } from "./ports.js";
import { authorOf, hasLabel, type PullRequest, policyOf, type Session } from "./session.js";
import { readThread, type Thread } from "./thread.js";

/** Of the other pull requests from a branch, newest first. */
const MAX_RELATIVES = 20;

const keyOf = (pull: PullRequest): LedgerKey => ({
  repositoryId: pull.base.repo?.id ?? 0,
  headRepositoryId: pull.head.repo?.id ?? 0,
  branch: pull.head.ref,
  author: authorOf(pull),
});

/** One run's view of a pull request's ledger. Without a database, it lasts only if the comment is written. */
export class Bookkeeper {
  breaker = FRESH;
  /** As it was before this run. */
  stored = FRESH;
  /** Whether the comment held a ledger that could not be read. */
  isDamaged = false;
  /** Whether only the label is left of an open breaker, so that old commands look new. */
  isLost = false;
  readonly recorded: Entry[] = [];
  readonly #session: Session;
  readonly #pull: PullRequest;

  private constructor(session: Session, pull: PullRequest) {
    this.#session = session;
    this.#pull = pull;
  }

  static async open(session: Session, pull: PullRequest): Promise<Bookkeeper> {
    const bookkeeper = new Bookkeeper(session, pull);
    const { ledger } = session.flow;
    if (ledger) {
      bookkeeper.#adopt(fold(await ledger.read(keyOf(pull))));
      return bookkeeper;
    }
    const pulls = [pull, ...(await relativesOf(session, pull))];
    for (const { number } of pulls) bookkeeper.catchUp(await readThread(session, number));
    // The label outlasts a comment that was deleted or damaged.
    if (bookkeeper.breaker.sequence === 0 && hasLabel(pull, labelOf(session.flow, "blocked"))) {
      bookkeeper.isLost = true;
      bookkeeper.#adopt({ ...FRESH, status: "open", sequence: 1 });
    }
    return bookkeeper;
  }

  /** Takes over the ledger in a comment, if that is further on. */
  catchUp({ own: [comment] }: Thread): void {
    if (!comment || this.#session.flow.ledger) return;
    const breaker = readLedger(comment.body);
    if (!breaker) this.isDamaged = true;
    else if (breaker.sequence > this.breaker.sequence) this.#adopt(breaker);
  }

  #adopt(breaker: Breaker): void {
    this.breaker = breaker;
    this.stored = breaker;
  }

  /** For when the comment cannot be written. Commands still hold, as every later run will read them again. */
  forgetAttempts(): void {
    const commands = this.recorded.splice(0).filter(({ event }) => event.type === "command");
    this.breaker = commands.map(({ event }) => event).reduce(advance, this.stored);
  }

  /** Closing, reopening or replacing a pull request adds no event, but changes who waits for a maintainer. */
  async track(): Promise<void> {
    const pull = this.#pull;
    if (this.breaker.status === "closed") return;
    await this.#session.flow.ledger?.track?.(keyOf(pull), pull.number, pull.state === "open");
  }

  /** False if another run recorded an event with this id first. The breaker then takes that one in. */
  async record(event: LedgerEvent, verdict?: Verdict): Promise<boolean> {
    const before = this.breaker;
    const entry: Entry = {
      event,
      pullRequest: this.#pull.number,
      actor: event.type === "command" ? event.actor : authorOf(this.#pull),
      verdict,
      retry: before.strikes.length,
      before,
      after: advance(before, event),
    };
    const { ledger } = this.#session.flow;
    if (ledger && !(await ledger.append(keyOf(this.#pull), entry))) {
      this.breaker = fold(await ledger.read(keyOf(this.#pull)));
      return false;
    }
    this.breaker = entry.after;
    this.recorded.push(entry);
    return true;
  }
}

/** The same author's other pull requests from this branch, since it was last merged. */
async function relativesOf({ api }: Session, pull: PullRequest): Promise<PullRequest[]> {
  const listed = await api
    .send<PullRequest[]>("GET pulls", {
      head: pull.head.label,
      state: "all",
      per_page: 100,
    })
    .catch(unless(403, 404));
  const key = JSON.stringify(keyOf(pull));
  const others = (listed ?? []).filter(
    (other) => other.number !== pull.number && JSON.stringify(keyOf(other)) === key,
  );
  // A merge into some scratch branch ends nothing.
  const lastMerged = others.findIndex(
    (other) => other.merged_at && (policyOf(other) === undefined || other.base.ref === pull.base.ref),
  );
  return (lastMerged === -1 ? others : others.slice(0, lastMerged)).slice(0, MAX_RELATIVES);
}
