import { appendFile, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import type { Verdict } from "../../core/verdict.js";
import { headline, renderReport } from "../../render/comment/index.js";
import { oneLine } from "../../render/comment/inert.js";
import { renderLog, renderWorkflowCommands } from "../../render/workflow-commands.js";
import type { Outcome } from "../ports.js";

/** GitHub drops a summary of over 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

const SKIPPED = {
  closed: "The pull request is closed, so nothing was published.",
  "head-moved": "The pull request changed during this run, so nothing was published. The next run will.",
  "other-runner": "The config says `runner: app`, so the Action publishes nothing.",
  "no-command": "The comment holds no command.",
};

async function setOutputs(verdict: Verdict, { view: { breaker } }: Outcome): Promise<void> {
  const file = join(
    await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), "handoff-gate-")),
    "results.json",
  );
  await writeFile(file, `${JSON.stringify(verdict, null, 2)}\n`);
  core.setOutput("verdict", verdict.verdict);
  core.setOutput("breaker", breaker?.status ?? "closed");
  core.setOutput("strikes", breaker?.strikes.length ?? 0);
  core.setOutput("results-file", file);
}

/** The job's log, summary and outputs. */
export async function report(outcome: Outcome): Promise<void> {
  const { verdict, view, skipped, failure, conclusion, annotated } = outcome;
  if (skipped) core.info(SKIPPED[skipped]);
  if (failure && failure.reason !== verdict?.error) core.warning(oneLine(failure.reason));
  if (!verdict) {
    if (!skipped) core.info("There is nothing to check for this event.");
    return;
  }
  process.stdout.write(renderLog(verdict));
  // With a check run's annotations as well, each finding would show twice in the diff.
  if (!annotated || verdict.error) process.stdout.write(renderWorkflowCommands(verdict));
  for (const note of view.notes ?? []) core.notice(oneLine(note));
  const stop = view.breaker?.status === "open" ? " Agent: stop working on this pull request." : "";
  const closing = `handoff-gate: ${headline(verdict, view)}.${stop}`;
  if (conclusion === "failure" && !verdict.error) core.error(closing);
  else core.info(closing);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) await appendFile(summary, renderReport(verdict, { ...view, owners: [] }, MAX_SUMMARY_BYTES));
  await setOutputs(verdict, outcome);
}
