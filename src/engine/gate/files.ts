import { type FileResult, type Finding, type Verdict, verdictOf } from "../../core/verdict.js";
import type { Policy } from "../policy/policy.js";
import { Gate, type GateOptions } from "./gate.js";
import { hashOf } from "./reading.js";
import type { Judgement, Surroundings, Target } from "./request.js";
import { checkTexts } from "./texts.js";

/** Findings about the config itself, as the result for its file. */
export function configResult(path: string, findings: readonly Finding[], content: string): FileResult[] {
  if (findings.length === 0) return [];
  return [
    {
      path,
      source: "config",
      kind: "config",
      tokens: 0,
      contentHash: hashOf(content),
      findings: [...findings],
      citations: [],
      claims: [],
    },
  ];
}

interface FileOptions extends GateOptions {
  /** Stands in for `gate.check`, to spread the work. */
  check?: (gate: Gate, targets: readonly Target[]) => Promise<FileResult[]>;
}

/** Checks files as they are, with no earlier version. Without `targets`, every document is checked. */
export async function judgeFiles(
  around: Surroundings,
  policy: Policy,
  targets: readonly Target[] | undefined,
  options?: FileOptions,
): Promise<Judgement> {
  const gate = new Gate(around, policy, options);
  const candidates = targets ?? (await around.head.list()).map((path) => ({ path }));
  const documents = (await gate.inScope(candidates)).toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const files = await (options?.check?.(gate, documents) ?? gate.check(documents));
  files.push(...(await checkTexts(gate, policy, around)));
  const unused = targets ? [] : gate.waivers.unused();
  const verdict = verdictOf(
    [...files, ...configResult(policy.path, unused, policy.document?.source.text ?? "")],
    policy.config.mode,
  );
  return { verdict, settings: policy.config, rejected: around.rejected && gate.rejected };
}

export const checkFiles = async (...request: Parameters<typeof judgeFiles>): Promise<Verdict> =>
  (await judgeFiles(...request)).verdict;
