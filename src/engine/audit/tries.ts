import type { AttemptRecord, AuditContext, Try } from "./record.js";

/** What must be remembered of a document, to count its next record. */
export type Version = Pick<AttemptRecord, "contentHash" | "result" | "agent">;

export type Tried = Version & Pick<AttemptRecord, "actor" | "kind" | "documentSource" | "retry">;

/** What must be remembered of a pull request's branch. Plain JSON. */
export interface BranchHistory {
  agents: string[];
  versions: [path: string, version: Version][];
}

export type Counted = AttemptRecord & { try: Try; countedAs: string };

/** With the repository, this tells one line of work from another. Older records know a fork only by its author. */
export const branchOf = ({ pullRequest, fork, actor, branch }: Partial<AuditContext>): string =>
  JSON.stringify(pullRequest === undefined ? [branch] : [branch, fork, actor]);

/** Older records tell the config only by its kind. */
export const isAboutConfig = ({ documentSource, kind }: Tried): boolean =>
  (documentSource ?? kind) === "config";

/** New content is a try. So is a change that breaks the config, or a document that it did not touch. */
function tryOf(record: Tried, previous: Version | undefined): Try {
  const isUnchanged = previous?.contentHash === record.contentHash;
  const wasRejected = previous?.result === "rejected";
  if (record.result === "accepted" ? isUnchanged || isAboutConfig(record) : isUnchanged && wasRejected)
    return "repeat";
  return record.retry > 0 || wasRejected ? "retry" : "first";
}

/** Adds a document's agent to those that a pull request has declared. Only whether there is just one matters. */
export const withAgent = (agents: string[], { agent }: Pick<Version, "agent">): string[] =>
  agent === undefined || agents.length > 1 || agents.includes(agent) ? agents : [...agents, agent];

/** How a record counts, given the last version of its document and the agents of its pull request. */
export function place(record: Tried, previous: Version | undefined, agents: readonly string[]) {
  const { contentHash, result, actor } = record;
  const agent = record.agent ?? previous?.agent;
  return {
    try: tryOf(record, previous),
    countedAs: agent ?? (agents.length === 1 ? agents[0] : undefined) ?? actor ?? "unknown",
    version: { contentHash, result, agent },
  };
}

/** Counts the records of one attempt on a pull request. */
export function placeAttempt(
  records: readonly AttemptRecord[],
  before: BranchHistory = { agents: [], versions: [] },
): { counted: Counted[]; history: BranchHistory } {
  const agents = records.reduce(withAgent, before.agents);
  const versions = new Map(before.versions);
  const counted = records.map((record) => {
    const placed = place(record, versions.get(record.path), agents);
    versions.set(record.path, placed.version);
    return { try: placed.try, countedAs: placed.countedAs, ...record };
  });
  return { counted, history: { agents, versions: [...versions] } };
}
