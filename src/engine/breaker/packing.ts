import * as z from "zod";
import type { Breaker } from "./state.js";
import { storedRejections } from "./stored-traces.js";

const faults = z.array(z.object({ key: z.string(), rule: z.string(), measure: z.number().optional() }));

const documents = z.array(
  z.object({
    path: z.string(),
    kind: z.string(),
    hash: z.string(),
    origin: z.enum(["added", "changed", "withdrawn", "other"]),
    basis: z.string().optional(),
    faults,
  }),
);

const command = z.object({
  version: z.literal(1),
  type: z.literal("command"),
  id: z.string(),
  sequence: z.int(),
  at: z.string(),
  actor: z.string(),
  instruction: z.union([
    z.object({ name: z.enum(["history", "reset", "halt", "accept", "unknown"]), reason: z.string() }),
    z.object({ name: z.literal("extend"), reason: z.string(), strikes: z.int() }),
  ]),
  refusal: z.string().optional(),
  errorsRemain: z.boolean().optional(),
});

const strike = z.object({
  at: z.string(),
  revision: z.string().optional(),
  errors: z.int(),
  rules: z.array(z.string()),
  signature: z.string(),
  repeats: z.int(),
});

const waiver = z.object({
  path: z.string(),
  hash: z.string(),
  keys: z.array(z.string()),
  actor: z.string(),
  reason: z.string(),
});

/** A breaker as it is stored. Parsing also puts keys in one order, so equal states give equal text. */
export const storedBreaker: z.ZodType<Breaker> = z.object({
  status: z.enum(["closed", "escalated", "open"]),
  cause: z.enum(["strikes", "same-errors", "halt"]).optional(),
  strikes: z.array(strike),
  limits: z.object({ "escalate-after": z.int(), "open-after": z.int(), "same-errors": z.int() }),
  extendedTo: z.int().optional(),
  best: z.record(z.string(), z.number()),
  policy: z.string().optional(),
  owed: documents,
  latest: z
    .object({ digest: z.string(), at: z.string(), failing: documents, hashes: z.array(z.string()) })
    .optional(),
  rejected: storedRejections.optional(),
  waivers: z.array(waiver),
  commands: z.array(command),
  sequence: z.int(),
});

/**
 * Cuts each list that a pull request can make long to `most` items. The status, the strikes and the
 * commands that took effect always stay: a command that was forgotten would be applied again.
 */
export function abridge(breaker: Breaker, most: number): Breaker {
  const { owed, latest, best, rejected, waivers, commands } = breaker;
  const idle = new Set(
    commands
      .filter(({ refusal, instruction }) => refusal !== undefined || instruction.name === "history")
      .slice(0, -most),
  );
  return {
    ...breaker,
    best: Object.fromEntries(Object.entries(best).slice(0, most)),
    owed: owed.slice(0, most).map((each) => ({ ...each, faults: each.faults.slice(0, most) })),
    latest: latest && {
      ...latest,
      failing: latest.failing.slice(0, most).map((each) => ({ ...each, faults: each.faults.slice(0, most) })),
      hashes: latest.hashes.slice(0, most),
    },
    rejected: rejected?.slice(0, most).map((each) => ({ ...each, traces: each.traces.slice(0, most) })),
    waivers: waivers.slice(-most).map((each) => ({ ...each, keys: each.keys.slice(0, most) })),
    commands: commands
      .filter((each) => !idle.has(each))
      .map((each, index, kept) =>
        index < kept.length - most ? { ...each, instruction: { ...each.instruction, reason: "" } } : each,
      ),
  };
}
