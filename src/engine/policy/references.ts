import type { DataPath } from "../../core/document.js";
import { quote } from "../../core/words.js";
import { type Config, listOf } from "../config/config-schema.js";
import { type ConfigFault, unknownName } from "../config/faults.js";
import { packsUnder, ruleSetsOf } from "./built-ins.js";
import { GATE_RULES } from "./gate-rules.js";
import { kindNames } from "./kinds.js";
import { ruleIds } from "./rule-settings.js";

type Names = string | readonly string[];

function unknownKinds(config: Config, path: DataPath, names: Names): ConfigFault[] {
  const known = kindNames(config);
  return listOf(names).flatMap((name) =>
    known.includes(name) ? [] : unknownName(path, "kind", name, known),
  );
}

const isInSomeKind = (config: Config, id: string) =>
  id === "schema" ||
  [...packsUnder(config), config].some(({ kinds, roles }) =>
    ruleSetsOf({ kinds, roles }).some((rules) => Object.hasOwn(rules, id)),
  );

function unusableRules(config: Config, path: DataPath, ids: Names): ConfigFault[] {
  return listOf(ids).flatMap((id) => {
    if (isInSomeKind(config, id)) return [];
    if (Object.hasOwn(GATE_RULES, id)) {
      const fix = "Remove it. To raise a limit use `limits`, and to leave files unchecked use `ignore`.";
      return { path, message: `${quote(id)} is the gate's own, and cannot be changed or waived.`, fix };
    }
    const known = ruleIds(config);
    if (!known.includes(id)) return unknownName(path, "rule", id, known);
    return {
      path,
      message: `No kind has the rule ${quote(id)}, so this does nothing.`,
      fix: "Add it to a kind's `rules`, under `kinds`.",
    };
  });
}

/** The kinds and rules that a config names but does not have. */
export function unknownReferences(config: Config): ConfigFault[] {
  const inline = config["inline-waivers"];
  return [
    ...(config.documents ?? []).flatMap(({ kind }, index) =>
      unknownKinds(config, ["documents", index, "kind"], kind),
    ),
    ...config.require.flatMap(({ kind }, index) => unknownKinds(config, ["require", index, "kind"], kind)),
    ...config.waivers.flatMap(({ rule }, index) => unusableRules(config, ["waivers", index, "rule"], rule)),
    ...unusableRules(config, ["inline-waivers"], Array.isArray(inline) ? inline : []),
    ...Object.keys(config.rules ?? {})
      .flatMap((id) => unusableRules(config, ["rules", id], id))
      .map((fault) => ({ ...fault, onKey: true })),
  ];
}
