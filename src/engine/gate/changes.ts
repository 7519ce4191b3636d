import { valueAt } from "../../core/objects.js";
import type { Change, Snapshot } from "../../core/snapshot.js";
import { couldNotCheck, type FileResult, type Finding, type Verdict, verdictOf } from "../../core/verdict.js";
import { count, figure, reasonOf } from "../../core/words.js";
import { type Settings, settingsSchema } from "../config/settings.js";
import { FREEFORM } from "../policy/kinds.js";
import { ConfigError, Policy } from "../policy/policy.js";
import { configResult } from "./files.js";
import { wholeFileFinding } from "./findings.js";
import { Gate, type GateOptions } from "./gate.js";
import { hashOf } from "./reading.js";
import type { ChangeRequest, Judgement, Target } from "./request.js";
import { missingDocuments } from "./required.js";
import { StaleDocuments } from "./stale-documents.js";
import { checkTexts } from "./texts.js";

/** What only a local run sets. */
export interface LocalOptions extends Pick<GateOptions, "onProgress"> {
  configPath?: string;
  /** Narrows the check to these files, with their own settings. */
  only?: readonly Target[];
}

async function tryPolicy(
  source: Snapshot,
  { timer }: ChangeRequest,
  path: string | undefined,
): Promise<Policy | ConfigError> {
  try {
    return await Policy.load(source, timer, path);
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}

const touches = ({ path, previousPath = path }: Change, files: ReadonlySet<string>) =>
  files.has(path) || files.has(previousPath);

const APPLIES_AFTER_MERGE: Finding = {
  ...wholeFileFinding(
    "config",
    "This change alters the gate's policy. The new policy is valid, and applies after merge.",
    "Nothing to do.",
  ),
  severity: "notice",
};

const reviewOf = (proposed: Policy | ConfigError): Finding[] =>
  proposed instanceof ConfigError ? [...proposed.findings] : [APPLIES_AFTER_MERGE];

/** With no policy to go by, only a change that does nothing but repair it can be judged. */
async function checkRepair(request: ChangeRequest, broken: ConfigError): Promise<Verdict> {
  const proposed = await tryPolicy(request.head, request, broken.path);
  const policyFiles = new Set([...broken.files, ...proposed.files]);
  const onlyRepairs =
    request.changes.length > 0 && request.changes.every((change) => touches(change, policyFiles));
  if (!onlyRepairs) {
    return couldNotCheck(
      `The base's config is broken. Repair it in a change that touches nothing else.\n${broken.message}`,
    );
  }
  const findings = reviewOf(proposed);
  return verdictOf(configResult(broken.path, findings, JSON.stringify(findings)), "enforce");
}

function targetsOf(
  { changes, rememberedKinds }: ChangeRequest,
  policy: Policy,
  only: LocalOptions["only"],
): Target[] {
  const chosen = only && new Map(only.map((target) => [target.path, target]));
  const kinds = policy.kindNames.filter((name) => name !== FREEFORM);
  return changes.flatMap(({ path, status, previousPath = path }) => {
    if (status === "removed" || (chosen && !chosen.has(path))) return [];
    const remembered = valueAt(rememberedKinds, [path]) ?? valueAt(rememberedKinds, [previousPath]);
    const own = chosen?.get(path);
    return {
      path,
      previousPath: status === "added" ? undefined : previousPath,
      kind: own?.kind ?? kinds.find((name) => name === remembered),
      named: own?.named || remembered === FREEFORM,
    };
  });
}

/** Refuses from the sizes alone, before any document is read. */
async function refuseIfTooLarge(
  gate: Gate,
  head: Snapshot,
  targets: readonly Target[],
  limits: Settings["limits"],
): Promise<FileResult[] | undefined> {
  const entries = await Promise.all(targets.map(({ path }) => head.stat(path)));
  // A file past its own limit is never read, so it leaves the others checked.
  const sizes = entries.map((entry) => (entry && entry.size <= limits["file-bytes"] ? entry.size : 0));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const largest = targets[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b), 0))];
  if (total <= limits["total-bytes"] || !largest) return undefined;
  const message = `The ${count(targets.length, "changed document")} hold ${figure(total)} bytes, and the limit is ${figure(limits["total-bytes"])}. This is the largest.`;
  const finding = wholeFileFinding(
    "total-size",
    message,
    "Spread the documents over several pull requests.",
    total - limits["total-bytes"],
  );
  return [gate.refused(largest, hashOf(String(total)), finding)];
}

async function checkUnder(
  policy: Policy,
  request: ChangeRequest,
  { only, onProgress }: LocalOptions,
): Promise<Omit<Judgement, "settings">> {
  const { limits, mode } = policy.config;
  // A mistyped kind is an error even if the file that it names did not change.
  for (const { kind } of only ?? []) if (kind !== undefined) policy.kind(kind);
  const gate = new Gate(request, policy, { totalSeconds: limits["total-seconds"], onProgress });
  const targets = (await gate.inScope(targetsOf(request, policy, only))).toSorted((a, b) =>
    a.path < b.path ? -1 : 1,
  );
  const files = (await refuseIfTooLarge(gate, request.head, targets, limits)) ?? (await gate.check(targets));
  files.push(...(await checkTexts(gate, policy, request)));
  const changesPolicy =
    request.policySource !== request.head && request.changes.some((change) => touches(change, policy.files));
  const findings = [
    ...(changesPolicy ? reviewOf(await tryPolicy(request.head, request, policy.path)) : []),
    ...(only ? [] : missingDocuments(policy, request.pullRequest, files)),
  ];
  const stale = await new StaleDocuments(request, policy, gate.waivers).find(files, only);
  const all = [...files, ...stale, ...configResult(policy.path, findings, JSON.stringify(findings))];
  return { verdict: verdictOf(all, mode), rejected: request.rejected && gate.rejected };
}

/** Judges what changed since the merge base, under the base's policy. Any failure is "could not check". */
export async function checkChanges(request: ChangeRequest, local: LocalOptions = {}): Promise<Judgement> {
  let settings: Settings | undefined;
  let verdict: Verdict;
  try {
    const policy = await tryPolicy(request.policySource, request, local.configPath);
    if (policy instanceof ConfigError) {
      verdict =
        request.policySource === request.head
          ? couldNotCheck(policy.message)
          : await checkRepair(request, policy);
    } else {
      settings = policy.config;
      return { ...(await checkUnder(policy, request, local)), settings };
    }
  } catch (error) {
    verdict = { ...couldNotCheck(reasonOf(error)), mode: settings?.mode ?? "enforce" };
  }
  return { verdict, settings: settings ?? settingsSchema.parse({}) };
}
