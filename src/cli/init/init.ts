import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { memorySnapshot } from "../../core/memory-snapshot.js";
import { treeOf } from "../../core/tree.js";
import { isFile, type Verdict } from "../../core/verdict.js";
import { quote } from "../../core/words.js";
import { drive } from "../../core/work.js";
import { CONFIG_PATH } from "../../engine/config/config-schema.js";
import { checkFiles } from "../../engine/gate/files.js";
import type { GateOptions } from "../../engine/gate/gate.js";
import type { Surroundings } from "../../engine/gate/request.js";
import { Policy } from "../../engine/policy/policy.js";
import { localPolicy } from "../../local/check.js";
import { timer } from "../../local/timer.js";
import type { Workspace } from "../../local/workspace.js";
import { configText } from "./config-text.js";
import { coverageOf } from "./coverage.js";
import { leniencesFor } from "./lenience.js";
import { planFor } from "./plan.js";
import { installedFrom } from "./provenance.js";
import { tally } from "./tally.js";
import { PLACEHOLDER, WORKFLOW_PATH, workflowText } from "./workflow.js";

const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const USES_THE_ACTION = /^[ -]{0,40}uses: {1,9}["']?[\w.-]+\/handoff-gate@/im;

const TEST_RESULTS_HINT =
  'To check "the tests pass" in pull requests too, give the Action your JUnit XML as `test-results`.';

const lookAt = ({ root }: Workspace, path: string) => lstatSync(join(root, path), { throwIfNoEntry: false });

/** A config for the documents in a repository, and what it makes of them. */
async function propose(
  around: Surroundings,
  actionRepository: string,
  options: GateOptions,
): Promise<{ text: string; policy: Policy; verdict: Verdict }> {
  const tryOut = async (text: string) => {
    const policy = await Policy.load(memorySnapshot({ [CONFIG_PATH]: text }), timer);
    return { text, policy, verdict: await checkFiles(around, policy, undefined, options) };
  };
  const plan = await planFor(around, await Policy.load(memorySnapshot({}), timer));
  const strict = await tryOut(configText(plan, [], actionRepository));
  const leniences = leniencesFor(strict.verdict.files, strict.policy);
  return leniences.length === 0 ? strict : tryOut(configText(plan, leniences, actionRepository));
}

async function existingWorkflow(workspace: Workspace): Promise<string | undefined> {
  if (lookAt(workspace, WORKFLOW_PATH)) return WORKFLOW_PATH;
  const paths = (await workspace.workTree.list()).filter((path) => WORKFLOW_FILE.test(path));
  const files = await drive(treeOf(workspace.workTree).read(paths));
  return [...files].find(([, file]) => file.type === "text" && USES_THE_ACTION.test(file.text))?.[0];
}

function create({ root }: Workspace, path: string, text: string): string {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text, { flag: "wx" });
  return `Wrote ${path}`;
}

/** Writes the config and the workflow where they are absent, and returns the lines to print. */
export async function init(workspace: Workspace, options: GateOptions = {}): Promise<string[]> {
  for (const folder of [dirname(CONFIG_PATH), dirname(WORKFLOW_PATH)]) {
    if (lookAt(workspace, folder)?.isDirectory() === false)
      throw new Error(`${quote(folder)} is a file or a symlink, and GitHub reads only a real folder there.`);
  }
  const { workTree: head, history, repository } = workspace;
  const around = { head, history, repository, timer };
  // A config that is broken or misnamed stops the run here, before anything is written.
  const current = await localPolicy(workspace);
  const actionRepository = (await installedFrom()) ?? PLACEHOLDER;
  const { text, policy, verdict } = lookAt(workspace, CONFIG_PATH)
    ? { text: undefined, policy: current, verdict: await checkFiles(around, current, undefined, options) }
    : await propose(around, actionRepository, options);
  const workflow = await existingWorkflow(workspace);
  const read = verdict.files.filter(isFile).map(({ path }) => path);
  const { likely, summary, gaps } = await coverageOf(workspace, policy, read);
  const coverage = [...(likely > 0 ? [summary] : []), ...gaps.flatMap((gap) => [gap.text, `  ${gap.fix}`])];
  const kept = (path: string) => `Kept ${path}, which already exists`;
  return [
    text === undefined ? kept(CONFIG_PATH) : create(workspace, CONFIG_PATH, text),
    workflow ? kept(workflow) : create(workspace, WORKFLOW_PATH, workflowText(actionRepository)),
    "",
    ...tally(verdict.files),
    ...(coverage.length > 0 ? ["", ...coverage] : []),
    ...(workflow ? [] : ["", ...nextSteps(actionRepository), TEST_RESULTS_HINT]),
    ...(workspace.isGit
      ? [
          "",
          `Run \`${commandIn(workspace)} replay\` to see what the gate would have said about your last 50 commits.`,
        ]
      : []),
  ];
}

/** A dependency is not on the path. Without the flag, npx could download another package of this name. */
const commandIn = ({ root }: Workspace) =>
  existsSync(join(root, "node_modules/.bin/handoff-gate")) ? "npx --no-install handoff-gate" : "handoff-gate";

const nextSteps = (actionRepository: string) =>
  actionRepository === PLACEHOLDER
    ? [
        `Next: change ${quote(PLACEHOLDER)} in the config and the workflow to the repository that you run the Action from,`,
        "commit the new files, and require the job `gate` on your branch.",
      ]
    : [
        `The workflow runs the Action from ${quote(actionRepository, 200)}, where this copy came from.`,
        "Next: commit the new files, and require the job `gate` on your branch.",
      ];
