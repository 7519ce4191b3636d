import { checkFiles } from "../gate/files.js";
import type { FileResult } from "../gate/verdict.js";
import type { Workspace } from "../local/workspace.js";
import { FREEFORM } from "../policy/kinds.js";
import type { Policy } from "../policy/policy.js";
import { timer } from "../runtime/timer.js";
import { memorySnapshot } from "../snapshot/memory.js";
import type { Rates } from "./entries.js";
import type { SpawnEvent } from "./event.js";

const ALWAYS = new Set(["secret", "prompt-injection", "file-size"]);

export const ratesOf = (_policy: Policy): Rates => ({ perMinute: 10, atOnce: 5 });

export async function judgeDelegation(
  event: SpawnEvent,
  _workspace: Workspace,
  policy: Policy,
): Promise<FileResult[]> {
  const head = memorySnapshot({ prompt: event.prompt });
  const { files } = await checkFiles({ head, timer }, policy, [{ path: "prompt", kind: FREEFORM }]);
  return files.map((file) => ({ ...file, findings: file.findings.filter(({ rule }) => ALWAYS.has(rule)) }));
}
