import type { DataPath } from "../../core/document.js";
import { isRecord, valueAt } from "../../core/objects.js";
import { quote } from "../../core/words.js";
import type { Layer, Role, RuleEntry } from "../config/config-schema.js";
import { type ConfigFault, faultsOf, unknownName } from "../config/faults.js";
import type { KindRule } from "../contract/rule.js";
import { rules } from "../rules/index.js";
import { namedRulesOf, packsUnder } from "./built-ins.js";

/** Maps merge key by key, so a config can change one entry; a list or a scalar replaces the old one. */
export function merged(
  under: Record<string, unknown>,
  over: Record<string, unknown>,
): Record<string, unknown> {
  const entries = Object.entries(over).map(([key, value]) => {
    const old = valueAt(under, [key]);
    return [key, isRecord(old) && isRecord(value) ? merged(old, value) : value] as const;
  });
  return { ...under, ...Object.fromEntries(entries) };
}

interface Setting {
  entry: RuleEntry;
  /** Set for the config's settings. */
  path?: DataPath;
}

/** The places that hold a kind's rules, such as `kinds.report` or `roles.living`, weakest first. */
interface Holders {
  inPacks: readonly DataPath[];
  inConfig: readonly DataPath[];
}

/** From weakest to strongest: the packs before the config, and in each the general before the particular. */
export function settingsFor(id: string, config: Layer, { inPacks, inConfig }: Holders): Setting[] {
  const inLayers = (layers: readonly Layer[], holders: readonly DataPath[]) =>
    [[], ...holders]
      .map((holder) => [...holder, "rules", id])
      .flatMap((path) =>
        layers.flatMap((layer): Setting[] => {
          const entry = valueAt(layer, path) as RuleEntry | undefined;
          return entry === undefined ? [] : [{ entry, path: layer === config ? path : undefined }];
        }),
      );
  return [...inLayers(packsUnder(config), inPacks), ...inLayers([config], inConfig)];
}

export function resolveRule(
  id: string,
  settings: readonly Setting[],
  known: () => string[],
  faults: ConfigFault[],
): KindRule[] {
  const entries = settings.map(({ entry }) => (typeof entry === "string" ? { severity: entry } : entry));
  const { use = id, summary, severity, ...given } = entries.reduce(merged, {}) as Exclude<RuleEntry, string>;
  const setAt = settings.findLast(({ path }) => path)?.path;
  const pathTo = (keys: DataPath) => {
    const setting = settings.findLast(
      ({ entry, path }) => path && valueAt(entry, keys.slice(0, 1)) !== undefined,
    );
    return [...(setting?.path ?? setAt ?? []), ...keys];
  };
  const rule = rules.get(use);
  if (!rule) {
    const fault =
      use === id
        ? unknownName(setAt ?? [], "rule", id, known())
        : unknownName(pathTo(["use"]), "rule", use, [...rules.keys()]);
    faults.push({ ...fault, onKey: use === id });
    return [];
  }
  const options = rule.options.safeParse(given, { jitless: true });
  if (!options.success) {
    // A rule that is off needs none of its options.
    if (severity === "off" && Object.keys(given).length === 0) return [];
    faults.push(
      ...faultsOf(rule.options, given, options.error.issues).map((fault) => ({
        ...fault,
        ...(fault.path.length === 0 && { message: `The options of ${quote(id)} do not fit together.` }),
        ...(fault.onKey &&
          fault.path.length === 1 && { fix: `${fault.fix} The level goes in \`severity\`.` }),
        path: pathTo(fault.path),
      })),
    );
    return [];
  }
  return [
    {
      id,
      rule,
      summary: summary ?? rule.summary,
      severity: severity ?? rule.severity,
      options: options.data,
      setAt,
    },
  ];
}

/** The ids of the rules that some kind can have: those in code, and those that a pack or the config names. */
export function ruleIds(config: Layer): string[] {
  const named = [...packsUnder(config), config].flatMap(namedRulesOf);
  return [...new Set([...rules.keys(), ...named])];
}

/** The rules that a role brings, but for those that the kind sets itself. */
export function roleRules(
  role: Role,
  config: Layer,
  faults: ConfigFault[],
  own: ReadonlySet<string> = new Set(),
): KindRule[] {
  const holders = { inPacks: [["roles", role]], inConfig: [["roles", role]] };
  const ids = [...packsUnder(config), config].flatMap(({ roles }) => Object.keys(roles?.[role]?.rules ?? {}));
  return [...new Set(ids)]
    .filter((id) => !own.has(id))
    .flatMap((id) => resolveRule(id, settingsFor(id, config, holders), () => ruleIds(config), faults));
}
