import { remember } from "../core/objects.js";
import { quote } from "../core/words.js";
import { parseCommand } from "../engine/breaker/commands.js";
import type { Command, Instruction } from "../engine/breaker/events.js";
import { advance } from "../engine/breaker/fold.js";
import type { Settings } from "../engine/config/settings.js";
import { instead, unless } from "./api.js";
import { amend, type Examination, judgeCommits } from "./examine.js";
import { readMarker } from "./marker.js";
import type { ButtonPress, IssueComment } from "./ports.js";
import { authorOf, defaultBranchOf, isBot, isSameLogin, policyOf, type Session } from "./session.js";
import type { Thread } from "./thread.js";

/** Each may cost a request, and anyone can comment. The rest wait for the next run. */
const MAX_COMMANDS_PER_RUN = 20;

const VIA_APP = "an app posted it on their behalf";

/** A command that nobody has checked yet. */
export interface Order extends Pick<Command, "id" | "at" | "actor" | "instruction" | "refusal"> {
  /** For a button, the commit whose findings it was shown with. */
  headSha?: string;
}

export function orderInComment(comment: IssueComment): Order | undefined {
  const { id, body = "", user, created_at = new Date().toISOString(), updated_at = created_at } = comment;
  // Bots get no answer either: two of them could keep each other going.
  if (!user || isBot(user) || readMarker(body)) return undefined;
  const instruction = parseCommand(body);
  if (!instruction) return undefined;
  const order = { id: `comment:${id}`, at: created_at, actor: user.login, instruction };
  if (comment.performed_via_github_app) return { ...order, refusal: VIA_APP };
  return updated_at === created_at
    ? order
    : { ...order, refusal: "the comment was edited, so post a new one" };
}

export function orderInButton({ id, identifier, sender, headSha }: ButtonPress): Order | undefined {
  const instruction = parseCommand(`/handoff-gate ${identifier} with the check's button`);
  if (!instruction || isBot(sender)) return undefined;
  return { id: `button:${id}`, at: new Date().toISOString(), actor: sender.login, instruction, headSha };
}

/** Oldest first. The event's own copy of a comment is from before any edit or deletion, so it wins. */
export function ordersIn({ comments }: Thread, trigger?: Order): Order[] {
  const orders = new Map(
    comments.flatMap((each) => orderInComment(each) ?? []).map((each) => [each.id, each]),
  );
  if (trigger && orders.get(trigger.id)?.refusal !== VIA_APP) orders.set(trigger.id, trigger);
  return [...orders.values()];
}

class Authority {
  readonly #session: Session;
  readonly #examination: Examination;
  readonly #writers = new Map<string, Promise<boolean | "unknown">>();
  #rules: Promise<Settings["breaker"]["commands"][]> | undefined;

  constructor(session: Session, examination: Examination) {
    this.#session = session;
    this.#examination = examination;
  }

  async refusalOf({ actor, instruction, refusal, headSha }: Order): Promise<string | undefined> {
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

/** Records each command that the ledger has not seen, whether it is obeyed or refused. */
export async function takeCommands(
  session: Session,
  examination: Examination,
  orders: Order[],
  trigger?: Order,
) {
  const { bookkeeper } = examination;
  const known = new Set(bookkeeper.breaker.commands.map(({ id }) => id));
  const waiting = orders.filter(({ id }) => !known.has(id));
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
