import { nearMiss, quote } from "../../core/words.js";
import type { Layer, Role } from "../config/config-schema.js";
import { type ConfigFault, unknownName } from "../config/faults.js";
import type { Kind } from "../contract/rule.js";
import { isFirstKind, packsUnder } from "./built-ins.js";
import { merged, resolveRule, roleRules, ruleIds, settingsFor } from "./rule-settings.js";

export const FREEFORM = "freeform";

const definitionIn = (layer: Layer, name: string) =>
  layer.kinds && Object.hasOwn(layer.kinds, name) ? layer.kinds[name] : undefined;

const definitionsOf = (layers: readonly Layer[], name: string) =>
  layers.flatMap((layer) => definitionIn(layer, name) ?? []);

export const kindNames = (config: Layer): string[] => [
  ...new Set([...packsUnder(config), config].flatMap((layer) => Object.keys(layer.kinds ?? {}))),
];

function lineageOf(name: string, config: Layer, faults: ConfigFault[]): string[] {
  const lineage = [name];
  for (let child = name; ; ) {
    const parent = definitionsOf([...packsUnder(config), config], child).findLast(
      (kind) => kind.extends,
    )?.extends;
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

/** Settings under a misspelt built-in name would make a new kind that nothing uses, and change nothing. */
function misspeltKind(name: string, config: Layer): ConfigFault[] {
  const own = definitionIn(config, name);
  const isUsed =
    config.documents?.some(({ kind }) => kind === name) ||
    Object.values(config.kinds ?? {}).some((kind) => kind.extends === name);
  if (!own || own.extends || own.schema || isUsed) return [];
  const builtIn = kindNames({});
  // A kind that has options may be meant for `--kind`, and older than the built-in that it resembles.
  const onlySetsLevels = Object.values(own.rules ?? {}).every((entry) => typeof entry === "string");
  const candidates = onlySetsLevels && !own.description ? builtIn : builtIn.filter(isFirstKind);
  const meant = builtIn.includes(name) ? undefined : nearMiss(name, candidates);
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
export function resolveKind(name: string, config: Layer, faults: ConfigFault[], givenRole?: Role): Kind {
  const packs = packsUnder(config);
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
  const holderOf = (kind: string) => ["kinds", kind];
  const holders = { inPacks: builtIn.map(holderOf), inConfig: rootFirst.map(holderOf) };
  const kindRules = [...ids].flatMap((id) => {
    const settings = settingsFor(id, config, holders);
    if (id === "schema" && schemas.length > 0) {
      settings.unshift({
        entry: { files: schemas },
        path: schemaOwner ? ["kinds", schemaOwner, "schema"] : undefined,
      });
    }
    return resolveRule(id, settings, () => ruleIds(config), faults);
  });
  const ownLine = rootFirst.flatMap((kind) => definitionsOf([...packs, config], kind));
  const role = givenRole ?? ownLine.findLast((kind) => kind.role)?.role;
  return {
    name,
    lineage,
    role,
    singleWarning: ownLine.findLast((kind) => "single-warning" in kind)?.["single-warning"],
    description: ownLine.findLast((kind) => kind.description)?.description,
    template: ownLine.findLast((kind) => kind.template)?.template,
    constants: definitions.map((kind) => kind.constants ?? {}).reduce(merged, {}),
    let: Object.assign({}, ...definitions.map((kind) => kind.let)),
    rules: role ? [...kindRules, ...roleRules(role, config, faults, ids)] : kindRules,
  };
}
