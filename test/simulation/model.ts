export const OPEN_AFTER = 4;

export const START = { strikes: 0, limit: OPEN_AFTER, isOpen: false, isFailing: false };

/** The breaker as docs/breaker.md tells it, for one report whose errors never repeat. */
const EFFECTS = {
  break: ({ strikes, limit, isOpen }) =>
    isOpen ? { isFailing: true } : { isFailing: true, strikes: strikes + 1, isOpen: strikes + 1 >= limit },
  fix: () => ({ isFailing: false }),
  halt: () => ({ isOpen: true }),
  "late-halt": () => ({ isOpen: true }),
  reset: () => ({ strikes: 0, limit: OPEN_AFTER, isOpen: false }),
  extend: ({ strikes, limit, isOpen }) => ({
    isOpen: false,
    limit: isOpen ? strikes + 1 : Math.max(limit, strikes + 1),
  }),
  accept: () => START,
};

function apply(state, act) {
  const next = { ...state, ...EFFECTS[act]?.(state) };
  return next.isOpen || next.isFailing ? next : START;
}

const isEdit = (act) => act === "break" || act === "fix";

/** The ways in which a run may come to see two acts that follow each other closely. */
function readings([first, second]) {
  const ways = [[first, second]];
  // A push that is replaced before any run sees it is no attempt.
  if (isEdit(first) && isEdit(second)) ways.push([second]);
  // Commands are taken before the push that is being judged.
  if (isEdit(first) && !isEdit(second)) ways.push([second, first]);
  // `accept` does not cover errors that were not yet shown.
  if (first === "accept" && second === "break") ways.push([second]);
  if (first === "break" && second === "accept") ways.push([first]);
  // A halt on the branch's closed pull request has a job of its own. It may be overtaken, and no older command undoes it.
  if (first === "late-halt" && second) ways.push([second, first]);
  if (second === "late-halt" && !isEdit(first)) ways.push([second]);
  return ways;
}

export const possibleAfter = (states, acts) =>
  states.flatMap((state) => readings(acts).map((way) => way.reduce(apply, state)));
