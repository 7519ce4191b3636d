import { digest } from "../core/digest.js";
import type { Breaker } from "../engine/breaker/state.js";
import { renderNudge } from "../render/comment/index.js";
import { Api, permitted } from "./api.js";
import type { Result } from "./checks.js";
import type { Flow } from "./ports.js";
import { hasLabel, type PullRequest, type Session } from "./session.js";
import { postOnce, readThread, type Thread } from "./thread.js";

const MAX_NUDGE_BYTES = 20_000;
const MAX_LABEL_LENGTH = 50;

/** Each instance has its own, or one that passes would remove another's. */
export const labelOf = ({ instance }: Flow, state: "escalated" | "blocked"): string =>
  `handoff-gate:${state}${instance ? `:${instance}` : ""}`.slice(0, MAX_LABEL_LENGTH);

/** Gives a note for each label that GitHub would not add. */
export async function syncLabels(
  { api, flow }: Session,
  pull: PullRequest,
  { status }: Breaker,
): Promise<string[]> {
  const wanted = {
    [labelOf(flow, "escalated")]: status !== "closed",
    [labelOf(flow, "blocked")]: status === "open",
  };
  const issue_number = pull.number;
  const notes: string[] = [];
  for (const [name, isWanted] of Object.entries(wanted)) {
    if (hasLabel(pull, name) === isWanted) continue;
    const isDone = await permitted(
      isWanted
        ? api.send("POST issues/{issue_number}/labels", { issue_number, labels: [name] })
        : api.send("DELETE issues/{issue_number}/labels/{name}", { issue_number, name }),
    );
    // A token that may label pull requests needs `issues: write` to create the label itself.
    if (isWanted && !isDone)
      notes.push(`GitHub refused the label \`${name}\`. If the repository does not have it yet, create it.`);
  }
  return notes;
}

/** One new comment for the strike at this head, since an edit wakes no agent. */
export async function nudge(
  session: Session,
  thread: Thread,
  agent: string,
  { verdict, view, headSha }: Result,
) {
  const { flow } = session;
  const strike = view.breaker?.strikes.at(-1);
  if (strike?.revision !== headSha || verdict.verdict !== "rejected" || view.breaker?.status === "open")
    return;
  const marker = `<!-- nudge from handoff-gate ${digest([flow.instance, strike.at, headSha])} -->`;
  const holdsIt = ({ comments }: Thread) => comments.some(({ body }) => body?.includes(marker));
  if (holdsIt(thread)) return;
  const api = flow.nudgeClient ? new Api({ ...flow, client: flow.nudgeClient }) : session.api;
  // Some agents answer only to a comment that starts with their name.
  const body = `${renderNudge(agent, verdict, view, MAX_NUDGE_BYTES)}\n${marker}`;
  await permitted(
    postOnce(api, thread.number, body, async () => holdsIt(await readThread(session, thread.number))),
  );
}
