import { Api } from "../github/api.js";
import type { Flow, Outcome } from "../github/ports.js";
import { reasonOf } from "../support/words.js";

interface WorkflowRun {
  id: number;
  path: string;
  event: string;
  status: string;
  conclusion: string | null;
}

/** A job's conclusion cannot be edited, so after a command the pull request's own job runs again. */
export async function rerunGate(flow: Flow, outcome: Outcome): Promise<void> {
  const api = new Api(flow);
  const note = (text: string) => {
    outcome.view = { ...outcome.view, notes: [...(outcome.view.notes ?? []), text] };
  };
  const isThisWorkflow = ({ path }: WorkflowRun) =>
    process.env.GITHUB_WORKFLOW_REF?.includes(`/${path.split("@")[0]}@`);
  try {
    const { workflow_runs } = await api.send<{ workflow_runs: WorkflowRun[] }>("GET actions/runs", {
      head_sha: outcome.headSha,
      per_page: 100,
    });
    const latest = workflow_runs.find((run) => run.event.startsWith("pull_request") && isThisWorkflow(run));
    if (!latest) return;
    if (latest.status !== "completed") {
      return note(
        "The pull request's workflow is still running. If its gate job has already finished, re-run that.",
      );
    }
    if ((latest.conclusion === "success") === (outcome.conclusion !== "failure")) return;
    await api.send("POST actions/runs/{run_id}/rerun", { run_id: latest.id });
  } catch (error) {
    note(
      `The pull request's job could not be re-run (${reasonOf(error)}). Re-run it by hand, or give this job \`actions: write\`.`,
    );
  }
}
