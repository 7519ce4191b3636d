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

interface CheckRun {
  id: number;
  conclusion?: string;
  external_id?: string | null;
  app?: { slug?: string } | null;
  output?: { summary?: string | null; annotations_count?: number };
}

/** A request that failed may still have landed. If so, it is the newest check of its name. */
async function findLanded({ api, flow }: Session, name: string, result: Result, summary: string) {
  const { check_runs } = await api.sendOnce<{ check_runs: CheckRun[] }>("GET commits/{ref}/check-runs", {
    ref: result.headSha,
    check_name: name,
    filter: "latest",
  });
  return check_runs.find(
    ({ app, conclusion, external_id, output }) =>
      (flow.runner === "action" || `${app?.slug}[bot]` === flow.login) &&
      conclusion === result.conclusion &&
      (external_id || undefined) === result.pullRequest?.toString() &&
      output?.summary?.trim() === summary.trim(),
  );
}

/** A new run each time, since annotations can be added to an old one but never taken away. */
async function createCheck(
  session: Session,
  name: string,
  result: Result,
  extras: { annotate?: boolean; buttons?: boolean },
) {
  const { api, flow } = session;
  const { headSha, pullRequest, verdict, conclusion, view } = result;
  const historyUrl = extras.buttons && pullRequest !== undefined ? flow.historyUrl?.(pullRequest) : undefined;
  const link = historyUrl ? `\n[Every attempt and command, on the dashboard](${historyUrl})\n` : "";
  const report = renderReport(verdict, view, MAX_SUMMARY_BYTES - link.length);
  const output = { title: headline(verdict, view), summary: report + link };
  const annotations = extras.annotate ? checkAnnotations(verdict) : [];
  const batchFrom = (start: number) => ({
    ...output,
    annotations: annotations.slice(start, start + ANNOTATIONS_PER_REQUEST),
  });
  const create = async (isRepeat: boolean) =>
    (isRepeat && (await findLanded(session, name, result, output.summary).catch(unless(403, 404)))) ||
    api.sendOnce<CheckRun>("POST check-runs", {
      name,
      head_sha: headSha,
      // A check run does not name its pull request when that comes from a fork.
      external_id: pullRequest?.toString(),
      details_url: historyUrl,
      status: "completed",
      conclusion,
      output: batchFrom(0),
      ...(extras.buttons && { actions: buttonsFor(result) }),
    });
  const created = await api.persist(create).catch(unless(403, 404));
  if (!created) return false;
  flow.onCheck?.(created.id);
  const check_run_id = created.id;
  const countIn = ({ output }: CheckRun) => output?.annotations_count ?? 0;
  const first = Math.max(ANNOTATIONS_PER_REQUEST, countIn(created));
  for (let start = first; start < annotations.length; start += ANNOTATIONS_PER_REQUEST) {
    await api.persist(async (isRepeat) => {
      if (isRepeat && countIn(await api.sendOnce("GET check-runs/{check_run_id}", { check_run_id })) > start)
        return;
      await api.sendOnce("PATCH check-runs/{check_run_id}", { check_run_id, output: batchFrom(start) });
    });
  }
  return true;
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
