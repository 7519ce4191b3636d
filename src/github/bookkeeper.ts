import type { Verdict } from "../core/verdict.js";
import type { Command, LedgerEvent } from "../engine/breaker/events.js";
import { advance, fold } from "../engine/breaker/fold.js";
import { type Breaker, FRESH } from "../engine/breaker/state.js";
import { labelOf } from "./escalation.js";
import type { Order } from "./orders.js";
import type { Entry } from "./ports.js";
import { inheritance, keyOf } from "./relatives.js";
import { authorOf, hasLabel, type PullRequest, type Session } from "./session.js";
import { ledgerIn, type Thread } from "./thread.js";

/** Another run has added to the ledger, so what this one judged may be out of date. */
export class Overtaken extends Error {}

const closes = ({ refusal, instruction }: Command) => !refusal && instruction.name !== "history";

/** One run's view of a pull request's ledger. Without a database, it lasts only if the comment is written. */
export class Bookkeeper {
  breaker = FRESH;
  /** As it was before this run. */
  stored = FRESH;
  /** Whether the comment held a ledger that could not be read. */
  isDamaged = false;
  /** Whether only the label is left of an open breaker, so that old commands look new. */
  isLost = false;
  /** A halt binds the branch, even if its pull request was closed before any run could read it. */
  relativesHalts: Order[] = [];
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
    const { breaker, isDamaged, halts } = await inheritance(session, pull);
    Object.assign(bookkeeper, { isDamaged, relativesHalts: halts });
    bookkeeper.#adopt(breaker);
    // The label outlasts a comment that was deleted or damaged.
    if (bookkeeper.breaker.sequence === 0 && hasLabel(pull, labelOf(session.flow, "blocked"))) {
      bookkeeper.isLost = true;
      bookkeeper.#adopt({ ...FRESH, status: "open", sequence: 1 });
    }
    return bookkeeper;
  }

  /** Takes in what other runs have recorded since the ledger was opened. */
  async catchUp(thread: Thread): Promise<void> {
    const { ledger } = this.#session.flow;
    const found = ledger ? fold(await ledger.read(keyOf(this.#pull))) : ledgerIn(thread)?.breaker;
    if (found) this.advanceTo(found);
    else this.isDamaged ||= thread.own.length > 0;
  }

  advanceTo(breaker: Breaker): void {
    if (breaker.sequence > this.breaker.sequence) this.#adopt(breaker);
  }

  #adopt(breaker: Breaker): void {
    this.breaker = breaker;
    this.stored = breaker;
  }

  /** For when the ledger that opened the breaker is lost. A command since then has the last word. */
  holdOpen(): void {
    const { breaker } = this;
    if (
      breaker.status === "open" ||
      this.recorded.some(({ event }) => event.type === "command" && closes(event))
    )
      return;
    this.breaker = { ...breaker, status: "open", sequence: breaker.sequence + 1 };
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

  /** False if the ledger has long had an event with this id. */
  async record(event: LedgerEvent, verdict?: Verdict): Promise<boolean> {
    const before = this.breaker;
    const entry: Entry = {
      event,
      pullRequest: this.#pull.number,
      author: authorOf(this.#pull),
      actor: event.type === "command" ? event.actor : authorOf(this.#pull),
      verdict,
      retry: before.strikes.length,
      before,
      after: advance(before, event),
    };
    const { ledger } = this.#session.flow;
    if (ledger && !(await ledger.append(keyOf(this.#pull), entry))) {
      if (fold(await ledger.read(keyOf(this.#pull))).sequence !== before.sequence) throw new Overtaken();
      return false;
    }
    this.breaker = entry.after;
    this.recorded.push(entry);
    return true;
  }
}
