import { reasonOf } from "../../core/words.js";
import type { Command } from "../../engine/breaker/events.js";
import { Api } from "../api.js";
import type { Flow, Outcome } from "../ports.js";

/** A job that is still running after this long has yet to read the thread for the last time. */
const RUNNING_PAUSES_SECONDS = [1, 2, 4, 8];

interface WorkflowRun {
  id: number;
  name?: string;
  path?: string;
  event: string;
  status: string;
  run_attempt?: number;
  conclusion: string | null;
}

/** Older Enterprise Servers give a workflow's name but not its path. */
function isThisWorkflow({ path, name }: WorkflowRun): boolean {
  const { GITHUB_WORKFLOW_REF: ref, GITHUB_WORKFLOW: title } = process.env;
  return path && ref ? ref.includes(`/${path.split("@")[0]}@`) : name === title;
}

/** The job's own command counts even if it was in the ledger already: an attempt may have died just after recording it. */
function commandsTaken({ recorded, after }: Outcome, own: string | undefined): Command[] {
  return [
    ...recorded.flatMap(({ event }) => (event.type === "command" ? event : [])),
    ...(after?.commands.filter(({ id }) => id === own) ?? []),
  ].filter(({ refusal, instruction }) => !refusal && instruction.name !== "history");
}

function isOutOfDate({ conclusion }: WorkflowRun, outcome: Outcome, taken: Command[]): boolean {
  // A comment's job takes the place of one that was waiting in the same concurrency group.
  if (conclusion === "cancelled") return true;
  if (taken.length === 0 && !outcome.verdict?.error) return false;
  if (outcome.conclusion !== "failure") return conclusion !== "success";
  // The run may have failed in another job, with the gate's still green.
  const hasOpened =
    outcome.before?.status !== "open" || taken.some(({ instruction }) => instruction.name === "halt");
  return conclusion === "success" || (outcome.after?.status === "open" && hasOpened);
}

async function latestRun(api: Api, head_sha: string | undefined): Promise<WorkflowRun | undefined> {
  const { workflow_runs } = await api.send<{ workflow_runs: WorkflowRun[] }>("GET actions/runs", {
    head_sha,
    per_page: 100,
  });
  return workflow_runs.find((run) => run.event.startsWith("pull_request") && isThisWorkflow(run));
}

/** A request that failed may still have started the run. */
function restart(api: Api, { id: run_id, run_attempt }: WorkflowRun): Promise<void> {
  return api.persist(async (isRepeat) => {
    const now = isRepeat
      ? await api.sendOnce<WorkflowRun>("GET actions/runs/{run_id}", { run_id })
      : undefined;
    if (now && (now.status !== "completed" || now.run_attempt !== run_attempt)) return;
    await api.sendOnce("POST actions/runs/{run_id}/rerun", { run_id });
  });
}

/** Says what is left for a person to do, if anything is. */
async function rerun(flow: Flow, outcome: Outcome, taken: Command[]): Promise<string | undefined> {
  const api = new Api(flow);
  let latest = await latestRun(api, outcome.headSha);
  for (const seconds of taken.length > 0 ? RUNNING_PAUSES_SECONDS : []) {
    if (latest?.status !== "in_progress") break;
    await api.sleep(seconds);
    latest = await latestRun(api, outcome.headSha);
  }
  if (!latest) return "This workflow has no run for the pull request's head. Re-run the gate's job by hand.";
  if (latest.status === "in_progress")
    return "The pull request's workflow is still running. If its gate job has already finished, re-run that.";
  if (latest.status === "completed" && isOutOfDate(latest, outcome, taken)) await restart(api, latest);
  return undefined;
}

/** A job's conclusion cannot be edited, so after a command the pull request's own job runs again. */
export async function rerunGate(flow: Flow, outcome: Outcome, ownCommand?: string): Promise<void> {
  if (!outcome.headSha || outcome.skipped === "closed") return;
  const taken = commandsTaken(outcome, ownCommand);
  const note = await rerun(flow, outcome, taken).catch(
    (error: unknown) =>
      `The pull request's job could not be re-run (${reasonOf(error)}). Re-run it by hand, or give this job \`actions: write\`.`,
  );
  if (note && taken.length > 0)
    outcome.view = { ...outcome.view, notes: [...(outcome.view.notes ?? []), note] };
}
