import packs from "virtual:packs";
import type { DataPath } from "../../core/document.js";
import { isRecord, valueAt } from "../../core/objects.js";
import { nearMiss, quote } from "../../core/words.js";
import type { Layer, RuleEntry } from "../config/config-schema.js";
import { type ConfigFault, faultsOf, unknownName } from "../config/faults.js";
import type { Kind, KindRule } from "../contract/rule.js";
import { rules } from "../rules/index.js";

export const FREEFORM = "freeform";

const definitionIn = (layer: Layer, name: string) =>
  layer.kinds && Object.hasOwn(layer.kinds, name) ? layer.kinds[name] : undefined;

const definitionsOf = (layers: readonly Layer[], name: string) =>
  layers.flatMap((layer) => definitionIn(layer, name) ?? []);

export const kindNames = (config: Layer): string[] => [
  ...new Set([...packs, config].flatMap((layer) => Object.keys(layer.kinds ?? {}))),
];

function lineageOf(name: string, config: Layer, faults: ConfigFault[]): string[] {
  const lineage = [name];
  for (let child = name; ; ) {
    const parent = definitionsOf([...packs, config], child).findLast((kind) => kind.extends)?.extends;
    if (parent === undefined) return lineage;
    const path = ["kinds", child, "extends"];
    if (lineage.includes(parent)) {
      faults.push({
        path,
        message: `The kind ${quote(child)} extends itself.`,
        fix: "Extend another kind, or none.",
      });
      return lineage;
    }
    if (!kindNames(config).includes(parent))
      faults.push(unknownName(path, "kind", parent, kindNames(config)));
    lineage.push(parent);
    child = parent;
  }
}

/** Maps merge key by key, so a config can change one entry; a list or a scalar replaces the old one. */
function merged(under: Record<string, unknown>, over: Record<string, unknown>): Record<string, unknown> {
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

/** From weakest to strongest: the packs before the config, and in each the general before the particular. */
function settingsFor(
  id: string,
  config: Layer,
  builtIn: readonly string[],
  lineage: readonly string[],
): Setting[] {
  const inLayers = (layers: readonly Layer[], kinds: readonly string[]) =>
    [["rules", id], ...kinds.map((kind) => ["kinds", kind, "rules", id])].flatMap((path) =>
      layers.flatMap((layer): Setting[] => {
        const entry = valueAt(layer, path) as RuleEntry | undefined;
        return entry === undefined ? [] : [{ entry, path: layer === config ? path : undefined }];
      }),
    );
  return [...inLayers(packs, builtIn), ...inLayers([config], lineage)];
}

function resolveRule(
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
  const named = [...packs, config].flatMap((layer) =>
    [layer, ...Object.values(layer.kinds ?? {})].flatMap((holder) =>
      Object.entries(holder.rules ?? {}).flatMap(([id, entry]) =>
        typeof entry === "object" && entry.use ? [id] : [],
      ),
    ),
  );
  return [...new Set([...rules.keys(), ...named])];
}

/** Settings under a misspelt built-in name would make a new kind that nothing uses, and change nothing. */
function misspeltKind(name: string, config: Layer): ConfigFault[] {
  const own = definitionIn(config, name);
  const isUsed =
    config.documents?.some(({ kind }) => kind === name) ||
    Object.values(config.kinds ?? {}).some((kind) => kind.extends === name);
  if (!own || own.extends || own.schema || isUsed) return [];
  const builtIn = kindNames({});
  const meant = builtIn.includes(name) ? undefined : nearMiss(name, builtIn);
  if (meant === undefined) return [];
  return [
    {
      path: ["kinds", name],
      onKey: true,
      message: `No path has the kind ${quote(name)}. Did you mean ${quote(meant)}?`,
      fix: "Rename it. If it is a new kind, give it `extends`, or a path under `documents`.",
    },
  ];
}

/** Builds a kind from the packs and the config, and adds what is wrong with it to `faults`. */
export function resolveKind(name: string, config: Layer, faults: ConfigFault[]): Kind {
  const lineage = lineageOf(name, config, faults);
  faults.push(...misspeltKind(name, config));
  const rootFirst = lineage.toReversed();
  // Every kind has the built-in checks of `freeform`, but a config's changes to it reach only its heirs.
  const builtIn = [...new Set([FREEFORM, ...rootFirst])];
  const definitions = [
    ...builtIn.flatMap((kind) => definitionsOf(packs, kind)),
    ...rootFirst.flatMap((kind) => definitionsOf([config], kind)),
  ];
  const schemas = definitions.flatMap((kind) => kind.schema ?? []);
  const schemaOwner = lineage.find((kind) => definitionIn(config, kind)?.schema);
  const ids = new Set(definitions.flatMap((kind) => Object.keys(kind.rules ?? {})));
  if (schemas.length > 0) ids.add("schema");
  const kindRules = [...ids].flatMap((id) => {
    const settings = settingsFor(id, config, builtIn, rootFirst);
    if (id === "schema" && schemas.length > 0) {
      settings.unshift({
        entry: { files: schemas },
        path: schemaOwner ? ["kinds", schemaOwner, "schema"] : undefined,
      });
    }
    return resolveRule(id, settings, () => ruleIds(config), faults);
  });
  const ownLine = rootFirst.flatMap((kind) => definitionsOf([...packs, config], kind));
  return {
    name,
    lineage,
    description: ownLine.findLast((kind) => kind.description)?.description,
    template: ownLine.findLast((kind) => kind.template)?.template,
    constants: definitions.map((kind) => kind.constants ?? {}).reduce(merged, {}),
    let: Object.assign({}, ...definitions.map((kind) => kind.let)),
    rules: kindRules,
  };
}
