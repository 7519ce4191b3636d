import picocolors from "picocolors";
import { count } from "../../core/words.js";
import { ConfigError } from "../../engine/policy/policy.js";
import { localPolicy } from "../../local/check.js";
import { openWorkspace, type Workspace } from "../../local/workspace.js";
import { inert } from "../../render/terminal.js";
import { examineHooks } from "./hooks.js";
import { type Observation, problem } from "./observation.js";
import { examineBase, examinePolicy } from "./policy.js";
import { examineWorkflows } from "./workflows.js";

async function examine(workspace: Workspace): Promise<Observation[]> {
  const policy = await localPolicy(workspace).catch((error: unknown) => {
    if (error instanceof ConfigError) return error;
    throw error;
  });
  const isBroken = policy instanceof ConfigError;
  return [
    ...(isBroken
      ? policy.findings.map(({ line, column, message, fix }) =>
          problem(`${policy.path}:${line}:${column}: ${message}`, fix),
        )
      : [...(await examinePolicy(workspace, policy)), await examineBase(workspace, policy)]),
    ...(await examineWorkflows(workspace.workTree, isBroken ? undefined : policy.config.runner)),
    ...examineHooks(workspace.root),
  ];
}

/** The exit code is 1 if something that is set up cannot work. */
export async function diagnose(cwd: string, hasColors = false): Promise<{ code: number; text: string }> {
  const observations = await examine(await openWorkspace(cwd));
  const colors = picocolors.createColors(hasColors);
  const marks = { fine: colors.green("✔"), gap: colors.yellow("!"), problem: colors.red("✖") };
  const lines = observations.map(
    ({ level, text, fix }) => `${marks[level]} ${inert(text)}${fix ? `\n    Fix: ${inert(fix)}` : ""}`,
  );
  const tally = (wanted: Observation["level"]) => observations.filter(({ level }) => level === wanted).length;
  return {
    code: tally("problem") > 0 ? 1 : 0,
    text: `${lines.join("\n")}\n\n${count(tally("problem"), "problem")}, ${count(tally("gap"), "suggestion")}.\n`,
  };
}
