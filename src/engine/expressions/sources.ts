import type { DataPath } from "../../core/document.js";
import { valueAt } from "../../core/objects.js";
import type { CaseOptions } from "./cases.js";
import { slotsIn } from "./syntax-tree.js";

export type Source = [path: DataPath, expression: string];

const textsAt = (options: object, key: string): string[] =>
  [valueAt(options, [key])].flat().filter((text) => typeof text === "string");

/** A rule's expressions, `for` aside, given which options are expressions and which hold `{{ expressions }}`. */
export const sourcesIn = (
  options: CaseOptions,
  expressions: readonly string[],
  templates: readonly string[],
): Source[] => [
  ...["if", "group", ...expressions].flatMap((key) =>
    textsAt(options, key).map((text): Source => [[key], text]),
  ),
  ...templates.flatMap((key) =>
    textsAt(options, key)
      .flatMap(slotsIn)
      .map((text): Source => [[key], text]),
  ),
  ...Object.entries(options.let ?? {}).map(([name, text]): Source => [["let", name], text]),
];
