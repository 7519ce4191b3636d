import { parseCommand } from "../engine/breaker/commands.js";
import type { Command } from "../engine/breaker/events.js";
import { readMarker } from "./marker.js";
import type { ButtonPress, IssueComment } from "./ports.js";
import { isBot } from "./session.js";
import type { Thread } from "./thread.js";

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
