import { findPhrases } from "../analysis/screening/injections.js";
import { screen } from "../analysis/screening/screen.js";
import type { Document } from "../core/document.js";
import { memorySnapshot } from "../core/memory-snapshot.js";
import { valueAt } from "../core/objects.js";
import { decodeText, Source } from "../core/source.js";
import type { FileResult } from "../core/verdict.js";
import { drive, type Work } from "../core/work.js";
import { readsOf } from "../engine/expressions/reads.js";
import { checkFiles } from "../engine/gate/files.js";
import type { Policy } from "../engine/policy/policy.js";
import { timer } from "../local/timer.js";
import type { Rates } from "./conversation/entries.js";
import type { SpawnEvent } from "./vendors/events.js";

const KIND = "delegation";
/** With the limits, since a prompt that is past one has not been screened. */
const SCREENING = ["secret", "prompt-injection", "file-size", "file-type", "time-limit"];
const ROSTER = "agents";
/** A spawn has three fields and no way to add more, so a rule about others could never be met. */
const FIELDS = new Set(["spawning_agent", "agent_name", "task_description"]);

export function ratesOf(policy: Policy): Rates {
  const optionOf = (id: string, name: string) => {
    const rule = policy.kind(KIND).rules.find((each) => each.id === id && each.severity !== "off");
    const value = valueAt(rule?.options, [name]);
    return typeof value === "number" ? value : undefined;
  };
  return {
    inWindow: optionOf("delegation-rate", "max"),
    windowSeconds: optionOf("delegation-rate", "seconds") ?? 0,
    atOnce: optionOf("delegation-concurrency", "max"),
  };
}

/**
 * The rules that the config has made its own, by setting them or a constant that they read. The
 * rest hold another team's agent names and lengths, and would refuse the vendors' ordinary subagents.
 */
function* adoptedRules(policy: Policy): Work<string[]> {
  const kind = policy.kind(KIND);
  const constants = Object.keys(policy.config.kinds?.[KIND]?.constants ?? {});
  const adopted: string[] = [];
  for (const entry of kind.rules) {
    const { id, rule, severity, setAt } = entry;
    if (severity === "off" || !["assert", "one-of"].includes(rule.id) || (!setAt && constants.length === 0))
      continue;
    const { variables, staysWithin } = yield* readsOf(entry, kind, FIELDS);
    const isRosterRule = rule.id === "one-of" && variables.has(ROSTER);
    const readsOwnConstant = constants.some((name) => (isRosterRule ? name === ROSTER : variables.has(name)));
    if (staysWithin && (setAt || readsOwnConstant)) adopted.push(id);
  }
  return adopted;
}

/** Screening finds its matches in the raw text, so a prompt with none needs no parser. */
async function isPlainlyClean(prompt: string, policy: Policy): Promise<boolean> {
  const bytes = Buffer.from(prompt);
  const text = bytes.length <= policy.config.limits["file-bytes"] ? decodeText(bytes) : undefined;
  if (text === undefined) return false;
  const document: Document = { path: "prompt", format: "markdown", source: new Source(text), fields: [] };
  const { secrets, injections } = await drive(screen(document));
  const options = policy.kind(KIND).rules.find(({ id }) => id === "prompt-injection")?.options;
  const own = findPhrases(document, (valueAt(options, ["phrases"]) ?? []) as string[]);
  return secrets.length + injections.length + own.length === 0;
}

async function judgeText(policy: Policy, path: string, text: string, rules: readonly string[]) {
  if (rules.length === 0) return [];
  const head = memorySnapshot({ [path]: text });
  const { files } = await checkFiles({ head, timer }, policy, [{ path, kind: KIND }]);
  return files.map((file) => ({
    ...file,
    findings: file.findings.filter(({ rule }) => rules.includes(rule)),
  }));
}

/** The prompt is screened as text of its own, so that a finding's line and column are the prompt's. */
export async function judgeDelegation(
  { subagent, type, prompt }: SpawnEvent,
  policy: Policy,
): Promise<FileResult[]> {
  const fields = { spawning_agent: subagent?.type || undefined, agent_name: type, task_description: prompt };
  return [
    ...((await isPlainlyClean(prompt, policy)) ? [] : await judgeText(policy, "prompt", prompt, SCREENING)),
    ...(await judgeText(
      policy,
      "spawn.json",
      JSON.stringify(fields, undefined, 1),
      await drive(adoptedRules(policy)),
    )),
  ];
}
