import { remember } from "../core/objects.js";
import { quote } from "../core/words.js";
import type { Command, Instruction } from "../engine/breaker/events.js";
import { advance } from "../engine/breaker/fold.js";
import type { Breaker } from "../engine/breaker/state.js";
import type { Settings } from "../engine/config/settings.js";
import { instead, unless } from "./api.js";
import { Bookkeeper } from "./bookkeeper.js";
import { amend, type Examination, judgeCommits } from "./examine.js";
import { type Order, ordersIn } from "./orders.js";
import {
  authorOf,
  defaultBranchOf,
  isSameLogin,
  type PullRequest,
  policyOf,
  type Session,
} from "./session.js";
import { readThread } from "./thread.js";

/** Each may cost a request, and anyone can comment. The rest wait for the next run. */
const MAX_COMMANDS_PER_RUN = 20;

const commentNumber = (id: string) => Number(/^comment:(\d+)$/.exec(id)?.[1]);

/** A comment can be read late, as when its webhook is redelivered. GitHub numbers comments in the order of posting. */
const isHaltedAfter = (order: string, { commands }: Breaker): boolean =>
  commands.some(
    ({ id, instruction, refusal }) =>
      instruction.name === "halt" && !refusal && commentNumber(id) > commentNumber(order),
  );

class Authority {
  readonly #session: Session;
  readonly #examination: Examination;
  readonly #writers = new Map<string, Promise<boolean | "unknown">>();
  #rules: Promise<Settings["breaker"]["commands"][]> | undefined;

  constructor(session: Session, examination: Examination) {
    this.#session = session;
    this.#examination = examination;
  }

  async refusalOf({ id, actor, instruction, refusal, headSha }: Order): Promise<string | undefined> {
    const { pull } = this.#examination;
    if (instruction.name === "history") return undefined;
    if (instruction.name === "unknown") return instruction.reason;
    if (refusal) return refusal;
    const mayWrite = await this.#mayWrite(actor);
    if (mayWrite === "unknown") {
      // Ignoring any other command leaves the gate as strict as it was.
      if (instruction.name !== "halt") return "the gate's token may not look up who has write permission";
      throw new Error(
        `The token may not look up whether ${quote(actor)} can halt this pull request. Use one that may, or delete the comment.`,
      );
    }
    if (!mayWrite) return "it needs write permission";
    for (const rule of await (this.#rules ??= this.#loadRules())) {
      if (rule.from && !rule.from.some((login) => isSameLogin(login, actor)))
        return "the config names who may give it";
      if (!rule["allow-author"] && isSameLogin(authorOf(pull), actor))
        return "it must come from someone other than the author";
    }
    if (instruction.name === "accept" && headSha && headSha !== pull.head.sha)
      return "it was for an earlier commit";
    if (instruction.name !== "halt" && isHaltedAfter(id, this.#examination.bookkeeper.breaker))
      return "a `halt` was given after it, so post a new one";
    return this.#futility(instruction);
  }

  #futility({ name }: Instruction): string | undefined {
    const { status, latest, owed } = this.#examination.bookkeeper.breaker;
    if (status === "open" || owed.length > 0) return undefined;
    if (name === "extend") return "no attempts are being counted";
    return name === "accept" && !latest?.failing.length ? "there were no errors to accept" : undefined;
  }

  #mayWrite(username: string): Promise<boolean | "unknown"> {
    return remember(this.#writers, username, async () => {
      const answer = await this.#session.api
        .send<{ permission: string }>("GET collaborators/{username}/permission", { username })
        .catch(unless(404))
        .catch(instead("unknown", 403));
      return answer === "unknown"
        ? answer
        : ["admin", "maintain", "write"].includes(answer?.permission ?? "");
    });
  }

  /** The default branch's rules hold too, or an author could aim at a branch where anyone may command. */
  async #loadRules(): Promise<Settings["breaker"]["commands"][]> {
    const { pull, settings } = this.#examination;
    if (policyOf(pull) === undefined) return [settings.breaker.commands];
    const tip = await this.#session.tipOf(defaultBranchOf(pull));
    const main = await judgeCommits(this.#session, { head: tip, policy: tip, mergeBase: tip, changes: [] });
    if (main.verdict.error) throw new Error(`Who may command is unknown: ${main.verdict.error}`);
    return [settings.breaker.commands, main.settings.breaker.commands];
  }
}

export async function hasWaitingCommand(session: Session, pull: PullRequest): Promise<boolean> {
  const orders = ordersIn(await readThread(session, pull.number));
  if (orders.length === 0) return false;
  const known = new Set((await Bookkeeper.open(session, pull)).breaker.commands.map(({ id }) => id));
  return orders.some(({ id }) => !known.has(id));
}

/** Records each command that the ledger has not seen, whether it is obeyed or refused. */
export async function takeCommands(
  session: Session,
  examination: Examination,
  orders: Order[],
  trigger?: Order,
) {
  const { bookkeeper } = examination;
  const known = new Set(bookkeeper.breaker.commands.map(({ id }) => id));
  const waiting = [...bookkeeper.relativesHalts, ...orders].filter(({ id }) => !known.has(id));
  const authority = new Authority(session, examination);
  for (const order of waiting.filter(
    (each, index) => index >= waiting.length - MAX_COMMANDS_PER_RUN || each.id === trigger?.id,
  )) {
    const { id, at, actor, instruction } = order;
    const mayBeSpent = bookkeeper.isLost && id !== trigger?.id;
    const refusal = mayBeSpent
      ? "it may have been applied before, so post a new one"
      : await authority.refusalOf(order);
    const sequence = bookkeeper.breaker.sequence + 1;
    const command: Command = { version: 1, type: "command", id, sequence, at, actor, instruction, refusal };
    if (instruction.name === "accept" && !refusal) {
      const remaining = amend(examination, advance(bookkeeper.breaker, { ...command, errorsRemain: true }));
      command.errorsRemain = remaining.verdict !== "accepted";
    }
    await bookkeeper.record(command);
  }
}
