import { valueAt } from "../../core/objects.js";
import { quote, reasonOf } from "../../core/words.js";
import type { Work } from "../../core/work.js";
import { type ConfigFault, unknownName } from "../config/faults.js";
import type { Kind } from "../contract/rule.js";
import type { CaseOptions } from "./cases.js";
import { BUILT_IN_NAMES } from "./scope.js";
import { loadCel } from "./setting.js";
import { type Source, sourcesIn } from "./sources.js";
import { stagesOf } from "./stages.js";
import { freeNames, patternsIn } from "./syntax-tree.js";

/** A rule's `verify`, given which of its options are expressions and which hold `{{ expressions }}`. */
export const verifying = (expressions: readonly string[], templates: readonly string[] = []) =>
  function* <Options extends object>(all: Options, { kind }: { kind: Kind }): Work<ConfigFault[]> {
    const options: CaseOptions = all;
    const loops = Object.entries(options.for ?? {});
    const sources = sourcesIn(options, expressions, templates);
    if (sources.length + loops.length === 0) return [];
    const cel = yield* loadCel();
    const definitions = { ...kind.let, ...options.let };
    const builtIn = BUILT_IN_NAMES.filter((name) => name !== "reached" || stagesOf(kind));
    const given = [...builtIn, ...Object.keys(kind.constants), ...Object.keys(definitions)];

    function faultsIn(
      [path, text]: Source,
      bound: readonly string[],
      through: readonly string[] = [],
    ): ConfigFault[] {
      let names: Set<string>;
      try {
        const parsed = cel.parse(text);
        names = new Set(freeNames(parsed.ast));
        const { error } = parsed.check();
        if (error) throw error;
        for (const pattern of patternsIn(parsed.ast)) RegExp(pattern);
      } catch (error) {
        const message = `The expression ${quote(text)} is not valid: ${quote(reasonOf(error).split("\n")[0] ?? "")}.`;
        return [
          {
            path,
            message,
            fix: "Write it in CEL, as in `size(doc.tags) > 0 && (doc.env == 'live' || 'x' in doc.tags)`. Patterns are JavaScript's.",
          },
        ];
      }
      return [...names].flatMap((name) => {
        const definition = valueAt(definitions, [name]);
        if (bound.includes(name) || cel.isPredefined(name)) return [];
        if (name === "siblings" && path[0] === "group")
          return [
            {
              path,
              message: "`group` decides the siblings, so it cannot read them.",
              fix: "Read only the document.",
            },
          ];
        if (through.includes(name))
          return [
            { path, message: `${quote(name)} is defined in terms of itself.`, fix: "Break the circle." },
          ];
        if (typeof definition === "string") return faultsIn([path, definition], bound, [...through, name]);
        return given.includes(name) ? [] : [unknownName(path, "variable", name, [...given, ...bound])];
      });
    }

    const loopNames = loops.map(([name]) => name);
    const own = [...loopNames, ...Object.keys(definitions), ...Object.keys(kind.constants)];
    const faults = [
      ...own.filter(cel.isPredefined).map((name) => ({
        path: [],
        message: `${quote(name)} is a name that CEL reserves.`,
        fix: "Rename it.",
      })),
      ...sources.toReversed().flatMap((source) => faultsIn(source, loopNames)),
      ...loops.flatMap(([name, text], index) => faultsIn([["for", name], text], loopNames.slice(0, index))),
    ];
    return faults.filter(
      ({ message }, index) => faults.findIndex((fault) => fault.message === message) === index,
    );
  };
