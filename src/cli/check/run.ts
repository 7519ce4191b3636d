import { isDeepStrictEqual } from "node:util";
import { exitCodeOf, type Verdict } from "../../core/verdict.js";
import { count, reasonOf } from "../../core/words.js";
import { checkLocal, type LocalCheckOptions } from "../../local/check.js";
import { progressLine } from "../../local/progress.js";
import { openWorkspace } from "../../local/workspace.js";
import { renderJson } from "../../render/json.js";
import { renderTerminal } from "../../render/terminal.js";

/** One repair can uncover another, as when a corrected path lets its line be checked. */
const MAX_FIX_PASSES = 5;

const usesColor = (stream: NodeJS.WriteStream) => stream.isTTY && stream.hasColors();

const renderers = {
  text: async (verdict: Verdict) => renderTerminal(verdict, usesColor(process.stdout)),
  json: async (verdict: Verdict) => renderJson(verdict),
  sarif: async (verdict: Verdict, options: LocalCheckOptions) =>
    (await import("./sarif.js")).sarifFor(verdict, options),
  github: async (verdict: Verdict) =>
    (await import("../../render/workflow-commands.js")).renderWorkflowCommands(verdict),
  markdown: async (verdict: Verdict) =>
    (await import("../../render/comment/index.js")).renderMarkdown(verdict),
};

export interface CheckFlags extends Omit<LocalCheckOptions, "paths" | "cwd"> {
  format: keyof typeof renderers;
  fix?: boolean;
  watch?: boolean;
  audit?: boolean;
}

async function checkAndFix(options: LocalCheckOptions): Promise<Verdict> {
  const { fixFiles } = await import("../../local/fix.js");
  let verdict = await checkLocal(options);
  let total = 0;
  for (let pass = 0; pass < MAX_FIX_PASSES && verdict.verdict !== "error"; pass++) {
    const applied = await fixFiles((await openWorkspace(".")).root, verdict.files);
    if (applied === 0) break;
    total += applied;
    verdict = await checkLocal(options);
  }
  if (total > 0) process.stderr.write(`Made ${count(total, "repair")}.\n`);
  return verdict;
}

async function print(verdict: Verdict, { format, ...options }: CheckFlags): Promise<void> {
  if (verdict.verdict === "error") process.stderr.write(renderTerminal(verdict, usesColor(process.stderr)));
  if (verdict.verdict !== "error" || format !== "text")
    process.stdout.write((await renderers[format](verdict, options)).replace(/(?<=[^\n])$/, "\n"));
}

async function verdictFor(paths: string[], { fix, ...flags }: CheckFlags): Promise<Verdict> {
  const progress = progressLine(process.stderr);
  const verdict = await (fix ? checkAndFix : checkLocal)({ ...flags, paths, onProgress: progress.update });
  progress.clear();
  return verdict;
}

/** Prints a verdict only when it differs from the last, so output saved in the repository starts no loop. */
async function keepChecking(paths: string[], flags: CheckFlags): Promise<never> {
  const { watchFiles } = await import("./watch.js");
  let last: Verdict | undefined;
  return watchFiles([...paths, ...(flags.config ? [flags.config] : [])], async () => {
    const verdict = await verdictFor(paths, flags);
    if (isDeepStrictEqual(verdict, last)) return;
    last = verdict;
    console.clear();
    await print(verdict, flags);
    process.stderr.write("Watching for changes. Press Ctrl+C to stop.\n");
  });
}

/** A log that cannot be written does not change the verdict. */
async function addToLog(verdict: Verdict): Promise<void> {
  const { logVerdict } = await import("../../local/audit-log.js");
  const occasion = { source: "check", retry: 0, latencyMs: performance.now() };
  await openWorkspace(".")
    .then((workspace) => logVerdict(workspace, verdict, occasion))
    .catch((error: unknown) => process.stderr.write(`${reasonOf(error)}\n`));
}

export async function runCheck(paths: string[], flags: CheckFlags): Promise<number> {
  if (flags.watch) return keepChecking(paths, flags);
  const verdict = await verdictFor(paths, flags);
  await print(verdict, flags);
  if (flags.audit) await addToLog(verdict);
  return exitCodeOf(verdict);
}
