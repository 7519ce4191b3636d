import { groupBy } from "../support/objects.js";
import { type AttemptRecord, agentOf, FIRST_PASS_TARGET, tryCounter } from "./record.js";

export type Scored = Pick<
  AttemptRecord,
  | "time"
  | "agent"
  | "actor"
  | "repository"
  | "branch"
  | "path"
  | "kind"
  | "contentHash"
  | "result"
  | "retry"
  | "rules"
>;

interface Measure {
  /** Null when there was nothing to measure. */
  rate: number | null;
  met: boolean | null;
}

export interface Score {
  agent: string;
  tries: number;
  firstPass: Measure;
  tokenViolations: Measure;
  structuralViolations: Measure;
  evidence: Measure;
}

export const TARGETS = {
  firstPass: FIRST_PASS_TARGET,
  tokenViolations: 0.05,
  structuralViolations: 0.01,
  evidence: 1,
};

const TOKEN_RULE = /^token-budget$/;
const STRUCTURAL_RULE =
  /^(?:syntax|title|timestamp|agent-author|placeholder|required-.*)$|(?:schema|marker)$/;
const EVIDENCE_RULE = /^citation-|evidence/;

const breaks = (pattern: RegExp) => (record: Scored) => record.rules.some((rule) => pattern.test(rule));

function measure(
  records: readonly Scored[],
  counts: (record: Scored) => boolean,
  meets: (rate: number) => boolean,
) {
  if (records.length === 0) return { rate: null, met: null };
  const rate = records.filter(counts).length / records.length;
  return { rate, met: meets(rate) };
}

function score(agent: string, tries: readonly (Scored & { isFirst: boolean })[]): Score {
  return {
    agent,
    tries: tries.length,
    firstPass: measure(
      tries.filter(({ isFirst }) => isFirst),
      ({ result }) => result === "accepted",
      (rate) => rate >= TARGETS.firstPass,
    ),
    tokenViolations: measure(tries, breaks(TOKEN_RULE), (rate) => rate < TARGETS.tokenViolations),
    structuralViolations: measure(
      tries,
      breaks(STRUCTURAL_RULE),
      (rate) => rate < TARGETS.structuralViolations,
    ),
    evidence: measure(
      tries,
      (record) => !breaks(EVIDENCE_RULE)(record),
      (rate) => rate >= TARGETS.evidence,
    ),
  };
}

/** Records before `since` are not scored, but still tell a first try from a retry. */
export function scorecard(records: readonly Scored[], since = ""): { agents: Score[]; total: Score } {
  const sortOf = tryCounter();
  const tries = records
    .toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))
    .flatMap((record) => {
      const sort = sortOf(record as AttemptRecord);
      return sort === "repeat" || record.time < since ? [] : { ...record, isFirst: sort === "first" };
    });
  const byAgent = groupBy(tries, (record: Scored) => agentOf(record as AttemptRecord));
  return {
    agents: Array.from(byAgent, ([agent, own]) => score(agent, own)).sort((a, b) =>
      a.agent < b.agent ? -1 : 1,
    ),
    total: score("all", tries),
  };
}
