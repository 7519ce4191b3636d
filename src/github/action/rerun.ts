import { reasonOf } from "../../core/words.js";
import { Api } from "../api.js";
import type { Flow, Outcome } from "../ports.js";

interface WorkflowRun {
  id: number;
  name?: string;
  path?: string;
  event: string;
  status: string;
  conclusion: string | null;
}

/** Older Enterprise Servers give a workflow's name but not its path. */
function isThisWorkflow({ path, name }: WorkflowRun): boolean {
  const { GITHUB_WORKFLOW_REF: ref, GITHUB_WORKFLOW: title } = process.env;
  return path && ref ? ref.includes(`/${path.split("@")[0]}@`) : name === title;
}

const tookCommand = ({ recorded }: Outcome): boolean =>
  recorded.some(
    ({ event }) => event.type === "command" && !event.refusal && event.instruction.name !== "history",
  );

function isOutOfDate({ conclusion }: WorkflowRun, outcome: Outcome): boolean {
  // A command's job takes the place of one that was waiting in the same concurrency group.
  if (conclusion === "cancelled") return true;
  if (!tookCommand(outcome)) return false;
  if (outcome.conclusion !== "failure") return conclusion !== "success";
  // The run may have failed in another job, with the gate's still green.
  return conclusion === "success" || (outcome.after?.status === "open" && outcome.before?.status !== "open");
}

/** Says what is left for a person to do, if anything is. */
async function rerun(api: Api, outcome: Outcome): Promise<string | undefined> {
  const { workflow_runs } = await api.send<{ workflow_runs: WorkflowRun[] }>("GET actions/runs", {
    head_sha: outcome.headSha,
    per_page: 100,
  });
  const latest = workflow_runs.find((run) => run.event.startsWith("pull_request") && isThisWorkflow(run));
  if (!latest) return "This workflow has no run for the pull request's head. Re-run the gate's job by hand.";
  if (latest.status !== "completed") {
    return "The pull request's workflow is still running. If its gate job has already finished, re-run that.";
  }
  if (isOutOfDate(latest, outcome)) await api.send("POST actions/runs/{run_id}/rerun", { run_id: latest.id });
  return undefined;
}

/** A job's conclusion cannot be edited, so after a command the pull request's own job runs again. */
export async function rerunGate(flow: Flow, outcome: Outcome): Promise<void> {
  const note = await rerun(new Api(flow), outcome).catch(
    (error: unknown) =>
      `The pull request's job could not be re-run (${reasonOf(error)}). Re-run it by hand, or give this job \`actions: write\`.`,
  );
  if (note && tookCommand(outcome))
    outcome.view = { ...outcome.view, notes: [...(outcome.view.notes ?? []), note] };
}
