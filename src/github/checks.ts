import type { Verdict } from "../core/verdict.js";
import { clip } from "../core/words.js";
import { WITHDRAWN } from "../engine/breaker/attempt.js";
import { DEFAULT_EXTENSION } from "../engine/breaker/commands.js";
import type { Settings } from "../engine/config/settings.js";
import { headline, renderReport } from "../render/comment/index.js";
import type { View } from "../render/comment/view.js";
import { annotationsOf } from "../render/workflow-commands.js";
import { permitted, unless } from "./api.js";
import type { Outcome } from "./ports.js";
import type { Session } from "./session.js";

const MAX_SUMMARY_BYTES = 65_535;
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_ANNOTATIONS = 500;

const BUTTONS = {
  extend: { label: "Extend", description: `Allow ${DEFAULT_EXTENSION} more attempts`, identifier: "extend" },
  reset: { label: "Reset", description: "Start the count again", identifier: "reset" },
  accept: { label: "Accept", description: "Waive these errors until files change", identifier: "accept" },
  halt: { label: "Halt", description: "Stop the agent and block the merge", identifier: "halt" },
};

export interface Result {
  headSha: string;
  /** Absent for a merge group or a push. */
  pullRequest?: number;
  verdict: Verdict;
  conclusion: NonNullable<Outcome["conclusion"]>;
  view: View;
}

function buttonsFor({ pullRequest, verdict, view: { breaker } }: Result) {
  const { extend, reset, accept, halt } = BUTTONS;
  if (pullRequest === undefined || !breaker || verdict.verdict === "error") return [];
  if (breaker.status === "open") return [extend, reset, accept];
  return verdict.verdict === "rejected" ? [accept, reset, halt] : [halt];
}

const checkAnnotations = (verdict: Verdict) =>
  annotationsOf(verdict)
    .filter(({ finding }) => finding.rule !== WITHDRAWN)
    .slice(0, MAX_ANNOTATIONS)
    .map(({ path, finding, level, text }) => ({
      path,
      start_line: finding.line,
      end_line: finding.line,
      start_column: finding.column,
      end_column: Math.max(finding.column, finding.endColumn - 1),
      annotation_level: level === "error" ? "failure" : level,
      title: clip(finding.rule, 255),
      message: text,
    }));

/** A new run each time, since annotations can be added to an old one but never taken away. */
async function createCheck(
  { api }: Session,
  name: string,
  result: Result,
  extras: { annotate?: boolean; buttons?: boolean },
) {
  const { headSha, pullRequest, verdict, conclusion, view } = result;
  const output = { title: headline(verdict, view), summary: renderReport(verdict, view, MAX_SUMMARY_BYTES) };
  const annotations = extras.annotate ? checkAnnotations(verdict) : [];
  const nextBatch = () => ({ ...output, annotations: annotations.splice(0, ANNOTATIONS_PER_REQUEST) });
  const created = await api
    .send<{ id: number }>("POST check-runs", {
      name,
      head_sha: headSha,
      // A check run does not name its pull request when that comes from a fork.
      external_id: pullRequest?.toString(),
      status: "completed",
      conclusion,
      output: nextBatch(),
      ...(extras.buttons && { actions: buttonsFor(result) }),
    })
    .catch(unless(403, 404));
  while (created && annotations.length > 0) {
    await api.send("PATCH check-runs/{check_run_id}", { check_run_id: created.id, output: nextBatch() });
  }
  return created !== undefined;
}

function createStatus({ api }: Session, context: string, { headSha, verdict, conclusion, view }: Result) {
  const failed = verdict.verdict === "error" ? "error" : "failure";
  const state = conclusion === "failure" ? failed : "success";
  const description = clip(headline(verdict, view), 140);
  return permitted(api.send("POST statuses/{sha}", { sha: headSha, context, state, description }));
}

/** Whether this runner is the one that publishes the findings. */
export const reports = ({ flow }: Session, runner: Settings["runner"]): boolean =>
  runner === undefined || flow.runner === (runner === "app" ? "app" : "action");

/** Publishes what this runner owes, as far as its token allows. True if a check run carries the annotations. */
export async function publishChecks(
  session: Session,
  runner: Settings["runner"],
  result: Result,
): Promise<boolean> {
  const { flow } = session;
  const suffix = flow.instance ? ` (${flow.instance})` : "";
  if (flow.runner === "app" && runner !== "action") {
    await createCheck(session, `handoff-gate/breaker${suffix}`, result, { buttons: true });
  }
  // In an outage the config may be unread, and a check that the app never publishes again would stay red.
  const mayNotBeOurs = flow.runner === "app" && runner === undefined && session.api.outage !== undefined;
  if (!reports(session, runner) || mayNotBeOurs) return false;
  if (flow.commitStatus) await createStatus(session, `handoff-gate${suffix}`, result);
  return createCheck(session, `handoff-gate${suffix}`, result, { annotate: true });
}
