import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { memorySnapshot } from "../core/memory-snapshot.js";
import type { CheckOptions, CheckTextOptions } from "../core/options.js";
import type { Change, Snapshot } from "../core/snapshot.js";
import { couldNotCheck, isJudged, type Verdict, verdictOf } from "../core/verdict.js";
import { didYouMean, quote, reasonOf } from "../core/words.js";
import { CONFIG_PATH } from "../engine/config/config-schema.js";
import { checkChanges } from "../engine/gate/changes.js";
import { checkFiles } from "../engine/gate/files.js";
import { Gate } from "../engine/gate/gate.js";
import type { Surroundings, Target } from "../engine/gate/request.js";
import { Policy } from "../engine/policy/policy.js";
import { chooseSides, unlistedAmong } from "./sides.js";
import { testsOfCheck } from "./tests-of-check.js";
import { threadsFor } from "./threads/count.js";
import { timer } from "./timer.js";
import { ignoredIn, openWorkspace, repositoryPath, startListing, type Workspace } from "./workspace.js";

export interface LocalCheckOptions extends CheckOptions {
  /** Already opened at `cwd`. A workspace remembers what it has read, so it serves one check. */
  workspace?: Workspace;
  onProgress?: (done: number, total: number) => void;
}

const DOCUMENT_EXTENSION = /\.(?:md|markdown|mdx|ya?ml|json)$/i;

/** A named file is always checked. A named folder stands for the documents in it. */
async function namedTargets(
  workspace: Workspace,
  head: Snapshot,
  paths: readonly string[],
  kind: string | undefined,
): Promise<Target[]> {
  const targets = new Map<string, Target>();
  for (const path of paths) {
    if (path !== "" && (await head.stat(path))) {
      targets.set(path, { path, kind, named: true });
      continue;
    }
    const all = await head.list();
    const listed = all.filter((file) => path === "" || file.startsWith(`${path}/`));
    const ignored = head === workspace.workTree ? await ignoredIn(workspace, path, listed) : [];
    const inside = [...listed, ...ignored];
    if (all.includes(path)) targets.set(path, { path, kind, named: true });
    else if (inside.length === 0 && path !== "")
      throw new Error(`There is no file at ${quote(path, 300)}.${didYouMean(path, all)}`);
    for (const file of inside) {
      if (!targets.has(file) && (kind === undefined || DOCUMENT_EXTENSION.test(file)))
        targets.set(file, { path: file, kind });
    }
  }
  return [...targets.values()];
}

/** `--config` stands in for the repository's config; the files that it names still come from `source`. */
async function policySourceOf(
  source: Snapshot,
  { cwd = ".", config }: CheckOptions,
): Promise<{ source: Snapshot; path: string }> {
  if (config === undefined) return { source, path: CONFIG_PATH };
  // A snapshot holds only paths inside its root.
  const path = config.replace(/^(?:\.{0,2}[\\/])+/, "");
  const bytes = await readFile(resolve(cwd, config)).catch((error: unknown) => {
    throw new Error(`The config ${quote(config, 300)} cannot be read: ${reasonOf(error)}`);
  });
  return { source: memorySnapshot({ [path]: bytes }, source), path };
}

/** The policy in the work tree. Throws `ConfigError`. */
export async function localPolicy(
  workspace: Workspace,
  options: Pick<CheckOptions, "cwd" | "config"> = {},
): Promise<Policy> {
  const { source, path } = await policySourceOf(workspace.workTree, options);
  return Policy.load(source, timer, path);
}

const surroundingsOf = ({ history, repository }: Workspace, head: Snapshot): Surroundings => ({
  head,
  history,
  repository,
  timer,
});

/** What a check of `head` goes by, on whichever thread. `trusted` is the side whose config counts. */
async function groundsOf(workspace: Workspace, options: CheckOptions, head: Snapshot, trusted = head) {
  const { source, path } = await policySourceOf(trusted, options);
  let policy: Promise<Policy> | undefined;
  const loadPolicy = () => (policy ??= Policy.load(source, timer, path));
  const tests = await testsOfCheck(workspace, options, loadPolicy);
  return { source, path, loadPolicy, around: { ...surroundingsOf(workspace, head), tests } };
}

async function run(options: LocalCheckOptions): Promise<Verdict> {
  const { cwd = ".", paths = [], kind, onProgress } = options;
  const workspace = options.workspace ?? (await openWorkspace(cwd));
  if (kind !== undefined && paths.length === 0)
    throw new Error("`--kind` needs the paths to treat as that kind.");
  const { head, comparison } = await chooseSides(workspace, options);
  if (comparison?.changes.length !== 0) startListing(workspace, head);
  const inRepository = paths.map((path) => repositoryPath(workspace, cwd, path));
  const targets = paths.length > 0 ? await namedTargets(workspace, head, inRepository, kind) : undefined;
  const { source, path, loadPolicy, around } = await groundsOf(
    workspace,
    options,
    head,
    comparison?.policySource,
  );
  if (comparison) {
    const named = head === workspace.workTree ? (targets?.map((target) => target.path) ?? []) : [];
    const unlisted = await unlistedAmong(named, { head, comparison });
    const changes = [
      ...comparison.changes,
      ...unlisted.map((file): Change => ({ path: file, status: "added" })),
    ];
    const request = { ...around, ...comparison, changes, policySource: source };
    return (await checkChanges(request, { configPath: path, only: targets, onProgress })).verdict;
  }
  async function check(gate: Gate, documents: readonly Target[]) {
    const threads = threadsFor(documents.length);
    if (threads === 1) return gate.check(documents);
    return (await import("./threads/pool.js")).checkOnThreads(threads, gate, documents, options);
  }
  return checkFiles(around, await loadPolicy(), targets, { onProgress, check });
}

/** The gate of a check with no base, for another thread to work on the same documents. */
export async function openGate(options: CheckOptions): Promise<Gate> {
  const workspace = await openWorkspace(options.cwd ?? ".");
  const { head } = await chooseSides(workspace, options);
  const { around, loadPolicy } = await groundsOf(workspace, options, head);
  return new Gate(around, await loadPolicy());
}

function strictly(verdict: Verdict): Verdict {
  const files = verdict.files.map((file) => ({
    ...file,
    findings: file.findings.map((finding) =>
      finding.severity === "warning" && isJudged(file) ? { ...finding, severity: "error" as const } : finding,
    ),
  }));
  return verdictOf(files, verdict.mode);
}

const settled = (pending: Promise<Verdict>, options: Pick<CheckOptions, "strict">): Promise<Verdict> =>
  pending
    .then((verdict) => (options.strict && verdict.verdict !== "error" ? strictly(verdict) : verdict))
    .catch((error: unknown) => couldNotCheck(reasonOf(error)));

/** What `handoff-gate check` does. Never rejects: any failure is the verdict `error`. */
export const checkLocal = (options: LocalCheckOptions = {}): Promise<Verdict> =>
  settled(run(options), options);

async function runOnText(text: string, options: CheckTextOptions): Promise<Verdict> {
  const { cwd = ".", kind } = options;
  const workspace = await openWorkspace(cwd);
  const policy = await localPolicy(workspace, options);
  const extension = (kind !== undefined && /\.\w+$/.exec(policy.kind(kind).template ?? "")?.[0]) || ".md";
  const path = repositoryPath(workspace, cwd, options.path ?? `draft${extension}`);
  const head = memorySnapshot({ [path]: text }, workspace.workTree);
  const tests = await testsOfCheck(workspace, { paths: [path] }, async () => policy);
  return checkFiles({ ...surroundingsOf(workspace, head), tests }, policy, [{ path, kind, named: true }]);
}

/** Checks a draft as if it were saved in the repository. Never rejects. */
export const checkDraft = (text: string, options: CheckTextOptions = {}): Promise<Verdict> =>
  settled(runOnText(text, options), options);
