import packs from "virtual:packs";
import { mapValues, remember } from "../../core/objects.js";
import { type Config, type Layer, listOf, type RuleEntry } from "../config/config-schema.js";
import firstNames from "./first-names.json";

/** A config, or none. */
export type UserLayer = Layer & Partial<Pick<Config, "require">>;

type Rules = Layer["rules"];

/**
 * The first release's names are frozen in first-names.json: a config that uses one has always meant
 * the built-in. Any other name may have been the config's before it was ours.
 */
export const isFirstKind = (name: string): boolean => firstNames.kinds.includes(name);

/** Whether the config does more with the name than adjust a kind that something else puts to use. */
function ownsKind({ kinds = {}, documents = [], require = [] }: UserLayer, name: string): boolean {
  const own = Object.hasOwn(kinds, name) ? kinds[name] : undefined;
  if (!own || isFirstKind(name)) return false;
  const uses = [...documents, ...require].flatMap(({ kind }) => listOf(kind));
  return (
    (own.extends ?? own.schema ?? own.description) !== undefined ||
    uses.includes(name) ||
    Object.values(kinds).some((kind) => kind.extends === name)
  );
}

/** Every part of a layer that sets rules. */
export const ruleSetsOf = (layer: Layer): NonNullable<Rules>[] =>
  [layer, ...Object.values(layer.kinds ?? {}), ...Object.values(layer.roles ?? {})].flatMap((holder) =>
    holder?.rules ? [holder.rules] : [],
  );

/** The ids that a layer gives to instances of general rules. */
export const namedRulesOf = (layer: Layer): string[] =>
  ruleSetsOf(layer).flatMap((rules) =>
    Object.entries(rules).flatMap(([id, entry]) => (typeof entry === "object" && entry.use ? id : [])),
  );

export const aliasOf = (name: string) => `builtin-${name}`;

/** What a built-in kind is called under this config. */
export const builtInKindName = (config: UserLayer, name: string): string =>
  ownsKind(config, name) ? aliasOf(name) : name;

function steppedAside(config: UserLayer): Layer[] {
  const ownRules = new Set(namedRulesOf(config).filter((id) => !firstNames.rules.includes(id)));
  const generalRules = (id: string) =>
    packs.flatMap(ruleSetsOf).flatMap(({ [id]: entry }) => (typeof entry === "object" && entry.use) || []);
  const renameRule = ([id, entry]: [string, RuleEntry]): [string, RuleEntry] =>
    ownRules.has(id)
      ? [
          aliasOf(id),
          { use: generalRules(id)[0] ?? id, ...(typeof entry === "string" ? { severity: entry } : entry) },
        ]
      : [id, entry];
  const withRules = <Holder extends { rules?: Rules }>(holder: Holder): Holder => ({
    ...holder,
    rules: Object.fromEntries(Object.entries(holder.rules ?? {}).map(renameRule)),
  });
  const kindName = (name: string) => builtInKindName(config, name);
  return packs.map((pack) => ({
    ...withRules(pack),
    documents: pack.documents?.map((route) => ({ ...route, kind: kindName(route.kind) })),
    roles: mapValues(pack.roles ?? {}, withRules),
    kinds: Object.fromEntries(
      Object.entries(pack.kinds ?? {}).map(([name, kind]) => [
        kindName(name),
        { ...withRules(kind), extends: kind.extends && kindName(kind.extends) },
      ]),
    ),
  }));
}

const underConfig = new WeakMap<UserLayer, readonly Layer[]>();

/** The packs. Where the config has a kind or a rule of its own by a built-in's name, that is `builtin-NAME`. */
export const packsUnder = (config: UserLayer): readonly Layer[] =>
  config.kinds || config.rules || config.roles
    ? remember(underConfig, config, () => steppedAside(config))
    : packs;
