import { parseDocument } from "yaml";
import { isRecord, valueAt } from "../../core/objects.js";
import type { Snapshot } from "../../core/snapshot.js";
import { decodeText } from "../../core/source.js";
import { quote } from "../../core/words.js";
import type { Settings } from "../../engine/config/settings.js";
import { fine, gap, type Observation, problem } from "./observation.js";

type Runner = Settings["runner"];

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const OUR_ACTION = /(?:^|\/)handoff-gate(?:@|\/?$)/i;
const PULL_EVENTS = ["pull_request", "pull_request_target"];

const NEEDS = [
  { scope: "contents", access: "read", purpose: "read the documents", say: problem },
  { scope: "pull-requests", access: "write", purpose: "comment and count attempts", say: problem },
  { scope: "checks", access: "write", purpose: "publish its check", say: problem },
  { scope: "statuses", access: "write", purpose: "publish the commit status", say: problem },
  { scope: "actions", access: "write", purpose: "run again after a maintainer's command", say: gap },
];

const stepsOf = (job: unknown): unknown[] => [valueAt(job, ["steps"]) ?? []].flat();
const isOurs = (step: unknown) => OUR_ACTION.test(String(valueAt(step, ["uses"])));

/** `on` is one name, a list of names, or a map. */
function triggersOf(workflow: unknown): Record<string, unknown> {
  const on = valueAt(workflow, ["on"]);
  return isRecord(on) ? on : Object.fromEntries([on].flat().map((name) => [String(name), null]));
}

function examineTriggers(path: string, workflow: unknown): Observation[] {
  return PULL_EVENTS.flatMap((event) =>
    ["paths", "paths-ignore"]
      .filter((filter) => valueAt(triggersOf(workflow), [event, filter]) !== undefined)
      .map((filter) =>
        problem(
          `${path} has a \`${filter}:\` filter on \`${event}\`. A required check that is filtered out stays pending.`,
          "Remove the filter. A pull request with no documents passes in seconds.",
        ),
      ),
  );
}

/** GitHub's default types leave out `edited`. */
function examineTypes(path: string, workflow: unknown): Observation[] {
  const triggers = triggersOf(workflow);
  return PULL_EVENTS.filter(
    (event) => event in triggers && ![valueAt(triggers, [event, "types"])].flat().includes("edited"),
  ).map((event) =>
    gap(
      `${path} does not run when a pull request's description or base branch is changed.`,
      `Set \`types: [opened, synchronize, reopened, edited, ready_for_review]\` under \`${event}\`.`,
    ),
  );
}

function examinePermissions(
  path: string,
  workflow: unknown,
  job: unknown,
  takesCommands: boolean,
): Observation[] {
  // A job's own permissions replace the workflow's.
  const granted = valueAt(job, ["permissions"]) ?? valueAt(workflow, ["permissions"]);
  if (granted === undefined) {
    const fix = "Grant `contents: read`, `pull-requests: write` and `checks: write`.";
    return [problem(`${path} sets no \`permissions\`, and the default token is often read-only.`, fix)];
  }
  const inputs = stepsOf(job)
    .filter(isOurs)
    .map((step) => valueAt(step, ["with"]));
  const isOwnToken = (token: unknown) => typeof token === "string" && !/github[._]token/i.test(token);
  if (inputs.every((given) => isOwnToken(valueAt(given, ["github-token"])))) return [];
  const wantsStatus = inputs.some(
    (given) => String(valueAt(given, ["commit-status"])).toLowerCase() === "true",
  );
  return NEEDS.flatMap(({ scope, access, purpose, say }) => {
    if ((scope === "statuses" && !wantsStatus) || (scope === "actions" && !takesCommands)) return [];
    const level = typeof granted === "string" ? granted.replace(/-all$/, "") : valueAt(granted, [scope]);
    if (level === access || level === "write") return [];
    return say(
      `${path} lacks \`${scope}: ${access}\`, so the Action cannot ${purpose}.`,
      "Add it under `permissions`.",
    );
  });
}

function examineCoverage(events: ReadonlySet<string>, takesCommands: boolean): Observation[] {
  if (events.has("workflow_call")) return [];
  if (!PULL_EVENTS.some((event) => events.has(event)))
    return [problem("No workflow runs the Action on pull requests.", "Add `pull_request` under `on`.")];
  return takesCommands && !events.has("issue_comment")
    ? [gap("Maintainers' commands wait for the next run.", "Add `issue_comment` under `on`.")]
    : [];
}

export async function examineWorkflows(workTree: Snapshot, runner: Runner): Promise<Observation[]> {
  const takesCommands = runner === undefined || runner === "action";
  const observations: Observation[] = [];
  const events = new Set<string>();
  for (const path of (await workTree.list()).filter((each) => WORKFLOW.test(each))) {
    const text = decodeText(await workTree.read(path));
    if (!/handoff-gate/i.test(text)) continue;
    const document = parseDocument(text);
    if (document.errors[0]) {
      const line = document.errors[0].linePos?.[0].line ?? 1;
      observations.push(problem(`${quote(path)} is not valid YAML at line ${line}.`, "Repair it."));
      continue;
    }
    const workflow: unknown = document.toJS();
    const jobs = Object.values(valueAt(workflow, ["jobs"]) ?? {}).filter((job) => stepsOf(job).some(isOurs));
    if (jobs.length === 0) continue;
    for (const event of Object.keys(triggersOf(workflow))) events.add(event);
    const faults = [
      ...examineTriggers(path, workflow),
      ...jobs.flatMap((job) => examinePermissions(path, workflow, job, takesCommands)),
    ];
    observations.push(...(faults.length > 0 ? faults : [fine(`${path} runs the Action.`)]));
    observations.push(...examineTypes(path, workflow));
  }
  if (events.size > 0) return [...observations, ...examineCoverage(events, takesCommands)];
  if (observations.length > 0) return observations;
  if (runner === "app") return [fine("The config leaves pull requests to the app.")];
  return [
    (runner ? problem : gap)(
      "No workflow runs the Action.",
      "Run `handoff-gate init`, or set `runner: app`.",
    ),
  ];
}
