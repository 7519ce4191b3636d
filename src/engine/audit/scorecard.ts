import { groupBy } from "../../core/objects.js";
import type { Category } from "../contract/rule.js";
import type { Policy } from "../policy/policy.js";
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
  | "documentSource"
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

interface Try extends Scored {
  isFirst: boolean;
  broken: readonly (Category | undefined)[];
}

const breaks = (category: Category) => (record: Try) => record.broken.includes(category);

function measure(
  records: readonly Try[],
  counts: (record: Try) => boolean,
  meets: (rate: number) => boolean,
) {
  if (records.length === 0) return { rate: null, met: null };
  const rate = records.filter(counts).length / records.length;
  return { rate, met: meets(rate) };
}

function score(agent: string, tries: readonly Try[]): Score {
  return {
    agent,
    tries: tries.length,
    firstPass: measure(
      tries.filter(({ isFirst }) => isFirst),
      ({ result }) => result === "accepted",
      (rate) => rate >= TARGETS.firstPass,
    ),
    tokenViolations: measure(tries, breaks("budget"), (rate) => rate < TARGETS.tokenViolations),
    structuralViolations: measure(tries, breaks("structure"), (rate) => rate < TARGETS.structuralViolations),
    evidence: measure(
      tries,
      (record) => !breaks("evidence")(record) && !breaks("citations")(record),
      (rate) => rate >= TARGETS.evidence,
    ),
  };
}

/** Records before `since` are not scored, but still tell a first try from a retry. */
export function scorecard(
  records: readonly Scored[],
  policy: Pick<Policy, "categoryOf">,
  since = "",
): { agents: Score[]; total: Score } {
  const sortOf = tryCounter();
  const tries = records
    .toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))
    .flatMap((record) => {
      const sort = sortOf(record as AttemptRecord);
      if (sort === "repeat" || record.time < since) return [];
      const broken = record.rules.map((rule) => policy.categoryOf(rule, record.kind));
      return { ...record, isFirst: sort === "first", broken };
    });
  const byAgent = groupBy(tries, (record: Scored) => agentOf(record as AttemptRecord));
  return {
    agents: Array.from(byAgent, ([agent, own]) => score(agent, own)).sort((a, b) =>
      a.agent < b.agent ? -1 : 1,
    ),
    total: score("all", tries),
  };
}
