import { splitVoices } from "../../analysis/document/voices.js";
import { valueAt } from "../../core/objects.js";
import type { FileResult, Severity } from "../../core/verdict.js";
import type { Kind } from "../contract/rule.js";
import { isByAgent } from "../policy/agents.js";
import type { Policy } from "../policy/policy.js";
import { listed } from "./findings.js";
import type { Gate } from "./gate.js";
import { hashOf } from "./reading.js";
import type { GivenText, Surroundings, Target } from "./request.js";

const targetOf = (policy: Policy, { source, text }: GivenText): Target => ({
  path: `(${source})`,
  kind: policy.builtInKind(source).name,
  text,
});

function isWanted({ config }: Policy, { pullRequest }: Surroundings, { source, text }: GivenText): boolean {
  if (source !== "description") return text.trim() !== "";
  if (config.descriptions.check === "all") return true;
  if (config.descriptions.check === "off" || !pullRequest) return false;
  return isByAgent(pullRequest) || isByAgent(pullRequest, config.breaker.agents);
}

/** A description blocks only where the config says so: for every rule, or by naming one as an error. */
function severityIn({ config }: Policy, kind: string, id: string, severity: Severity): Severity {
  const entry = valueAt(config, ["kinds", kind, "rules", id]);
  const isAskedFor = config.descriptions.block || (valueAt(entry, ["severity"]) ?? entry) === "error";
  return severity === "error" && !isAskedFor ? "warning" : severity;
}

/** The blank lines and dividers that come with another bot's text are no new attempt by the author. */
function versionOf(own: string): string {
  const lines = own.split("\n").map((line) => line.trim());
  return hashOf(lines.filter((line) => !/^(?:[-_*= ]*|<\/?details>)$/.test(line)).join("\n"));
}

async function checkDescription(gate: Gate, policy: Policy, given: GivenText): Promise<FileResult[]> {
  const { own, others } = splitVoices(given.text);
  const advisory = (kind: Kind): Kind => ({
    ...kind,
    rules: kind.rules.map(({ severity, ...entry }) => ({
      ...entry,
      severity: severity === "off" ? severity : severityIn(policy, kind.name, entry.id, severity),
    })),
  });
  // An author can write another bot's marker too, so what stands behind one is still screened.
  const screening = (kind: Kind): Kind =>
    advisory({ ...kind, rules: kind.rules.filter(({ rule }) => rule.category === "screening") });
  const [result, screened] = await gate.check([
    { ...targetOf(policy, given), text: own, adapt: advisory },
    ...(others.trim() === "" ? [] : [{ ...targetOf(policy, given), text: others, adapt: screening }]),
  ]);
  if (!result) return [];
  // The gate's own refusals are no rules of the kind.
  const findings = [...result.findings, ...(screened?.findings ?? [])].map((finding) => ({
    ...finding,
    severity: severityIn(policy, result.kind, finding.rule, finding.severity),
  }));
  // An empty description is no document, unless it lacks what the config demands or has withdrawn a claim.
  if (given.text.trim() === "" && findings.length === 0 && !result.withdrawn) return [];
  return [{ ...result, ...listed(findings), contentHash: versionOf(own) }];
}

/** Checks texts that are no files, each as the kind that has its source's name. */
export async function checkTexts(gate: Gate, policy: Policy, around: Surroundings): Promise<FileResult[]> {
  const results: FileResult[] = [];
  for (const given of around.texts?.filter((text) => isWanted(policy, around, text)) ?? []) {
    const checked = await (given.source === "description"
      ? checkDescription(gate, policy, given)
      : gate.check([targetOf(policy, given)]));
    results.push(...checked.map((result) => ({ ...result, source: given.source })));
  }
  return results;
}
