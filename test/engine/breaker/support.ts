import { advance } from "../../../src/engine/breaker/fold.js";
import { DEFAULT_LIMITS, FRESH } from "../../../src/engine/breaker/state.js";

/** A new report with this content. A fault is a key, or a key and a measurement. */
export const doc = (hash, faults = [], rest = {}) => ({
  path: "a.md",
  kind: "report",
  origin: "added",
  hash,
  faults: faults.map((fault) => {
    const [key, measure] = [fault].flat();
    return { key, rule: "some-rule", measure };
  }),
  ...rest,
});

export const attempt = (documents, rest = {}) => ({
  type: "attempt",
  counting: "changes",
  limits: DEFAULT_LIMITS,
  documents: [documents].flat(),
  ...rest,
});

export const command = (name, rest = {}) => ({
  type: "command",
  actor: "maria",
  instruction: { name, reason: "why not", ...(name === "extend" && { strikes: rest.strikes ?? 3 }) },
  ...rest,
});

/** Attempts that each differ in content and in errors. */
export const failures = (amount, from = 0) =>
  Array.from({ length: amount }, (_, index) => attempt(doc(`v${from + index}`, [`e${from + index}`])));

export const numbered = (steps) =>
  steps.map((step, index) => ({
    version: 1,
    id: `event:${index}`,
    sequence: index + 1,
    at: "2026-03-04T05:06:07Z",
    ...step,
  }));

export const play = (steps) => numbered(steps).reduce(advance, FRESH);
