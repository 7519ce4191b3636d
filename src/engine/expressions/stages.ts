import type { Kind } from "../contract/rule.js";

export interface Stages {
  field: string;
  stages: (string | number | (string | number)[])[];
  anytime: string[];
}

export const stagesOf = (kind: Kind): Stages | undefined =>
  kind.rules.find(({ rule }) => rule.id === "stage-order")?.options as Stages | undefined;

export const namesIn = (stages: Stages["stages"]): string[] => stages.flat().map(String);

const isAmong = (names: readonly string[], stage: string) =>
  names.some((name) => name.toLowerCase() === stage.toLowerCase());

/** A stage's place in the order, "anytime" if it has none, or undefined if it is not a stage. */
export function rankOf({ stages, anytime }: Stages, stage: string): number | "anytime" | undefined {
  if (isAmong(anytime, stage)) return "anytime";
  const rank = stages.findIndex((peers) => isAmong(namesIn([peers]), stage));
  return rank === -1 ? undefined : rank;
}
