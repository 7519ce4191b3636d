import type { Breaker } from "./state.js";

const RANKS = { closed: 0, escalated: 1, open: 2 };

/** For sorting: the breaker that is closest to blocking comes first. */
export const strictestFirst = (a: Breaker, b: Breaker): number =>
  RANKS[b.status] - RANKS[a.status] ||
  b.strikes.length - a.strikes.length ||
  b.owed.length - a.owed.length ||
  b.sequence - a.sequence;

const byPath = <T extends { path: string }>(documents: T[]): T[] => [
  ...new Map(documents.map((each) => [each.path, each])).values(),
];

/**
 * One breaker for ledgers that were kept apart. The strictest goes on, and takes over the others' rejected
 * documents. It notes their commands too, since one that it did not know would be applied again.
 */
export function join(breakers: readonly [Breaker, ...Breaker[]]): Breaker {
  const all = breakers.toSorted(strictestFirst);
  const [strictest = breakers[0]] = all;
  if (all.length === 1) return strictest;
  const inReverse = all.toReversed();
  const rejected = byPath(inReverse.flatMap((breaker) => breaker.rejected ?? []));
  return {
    ...strictest,
    owed: byPath(inReverse.flatMap(({ owed }) => owed)),
    ...(rejected.length > 0 && { rejected }),
    commands: [
      ...new Map(inReverse.flatMap(({ commands }) => commands).map((each) => [each.id, each])).values(),
    ],
    sequence: Math.max(...all.map(({ sequence }) => sequence)) + 1,
  };
}
