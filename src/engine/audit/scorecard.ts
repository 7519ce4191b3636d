import { remember } from "../../core/objects.js";
import { isEmpty, type Tally } from "../../core/tally.js";
import type { Category } from "../contract/rule.js";
import type { Policy } from "../policy/policy.js";
import { add, type Counts, claimsIn, countTry, firstPassOf, sumOf, triesIn } from "./counts.js";
import { FIRST_PASS_TARGET } from "./record.js";
import type { Counted } from "./tries.js";

export type Scored = Pick<Counted, "try" | "countedAs" | "kind" | "result" | "retry" | "rules" | "claims">;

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
  /** Absent if its documents made none. */
  claims?: Tally;
}

export const TARGETS = {
  firstPass: FIRST_PASS_TARGET,
  tokenViolations: 0.05,
  structuralViolations: 0.01,
  evidence: 1,
};

const FAULTS: Partial<Record<Category, string>> = {
  budget: "budget",
  structure: "structure",
  evidence: "evidence",
  citations: "evidence",
};

const measure = (rate: number, meets: (rate: number) => boolean): Measure =>
  Number.isNaN(rate) ? { rate: null, met: null } : { rate, met: meets(rate) };

function score(agent: string, counts: Counts): Score {
  const tries = triesIn(counts);
  const claims = claimsIn(counts);
  const having = (fault: string) => counts.get(`fault:${fault}`) ?? 0;
  return {
    agent,
    tries,
    firstPass: measure(firstPassOf(counts), (rate) => rate >= TARGETS.firstPass),
    tokenViolations: measure(having("budget") / tries, (rate) => rate < TARGETS.tokenViolations),
    structuralViolations: measure(having("structure") / tries, (rate) => rate < TARGETS.structuralViolations),
    evidence: measure((tries - having("evidence")) / tries, (rate) => rate >= TARGETS.evidence),
    ...(!isEmpty(claims) && { claims }),
  };
}

export function scorecard(
  records: Iterable<Scored>,
  policy: Pick<Policy, "categoryOf">,
): { agents: Score[]; total: Score } {
  const byAgent = new Map<string, Counts>();
  for (const record of records) {
    if (record.try === "repeat") continue;
    const counts = remember(byAgent, record.countedAs, (): Counts => new Map());
    countTry(counts, record.try, record);
    const categories = record.rules.flatMap((rule) => policy.categoryOf(rule, record.kind) ?? []);
    for (const fault of new Set(categories.flatMap((each) => FAULTS[each] ?? [])))
      add(counts, `fault:${fault}`);
  }
  return {
    agents: Array.from(byAgent, ([agent, counts]) => score(agent, counts)).sort((a, b) =>
      a.agent < b.agent ? -1 : 1,
    ),
    total: score("all", sumOf(byAgent.values())),
  };
}
