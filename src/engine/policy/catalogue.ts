import examples from "virtual:examples";
import reasons from "virtual:reasons";
import * as z from "zod";
import type { KindRule } from "../contract/rule.js";
import { rules } from "../rules/index.js";
import { aliasOf } from "./built-ins.js";
import { GATE_RULES } from "./gate-rules.js";
import type { Policy } from "./policy.js";

/** A document that breaks a rule and one that keeps it, with what else the rule needs to see. */
export interface Example {
  kind?: string;
  path?: string;
  config?: string;
  /** The named instance that `config` makes of a general rule. */
  rule?: string;
  author?: string;
  /** The commit ids that exist. */
  commits?: string[];
  files?: Record<string, string>;
  base?: string;
  baseFiles?: Record<string, string>;
  /** A test run that the hooks saw. */
  run?: { command: string; output: string };
  /** An earlier version that was rejected. */
  rejected?: string;
  bad: string;
  good: string;
}

export interface RuleEntry {
  id: string;
  summary: string;
  /** Why a built-in rule exists. */
  reason?: string;
  /** The general rule that it is an instance of. */
  instanceOf?: string;
  /** Whether a config can change or waive it. */
  isConfigurable: boolean;
  uses: ({ kind: string } & Pick<KindRule, "severity" | "options">)[];
  options: { name: string; description: string }[];
  example?: Example;
}

export function optionsSchemaOf(options: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(options, { io: "input", target: "draft-7" });
  return schema;
}

const REASONS = new Map(Object.values(reasons).flatMap((pack) => Object.entries(pack.rules)));

/** Every rule, as this policy has it. */
export function catalogue(policy: Policy): RuleEntry[] {
  const used = policy.kindNames.flatMap((kind) =>
    policy.kind(kind).rules.map((entry) => ({ kind, ...entry })),
  );
  const ids = [...new Set([...rules.keys(), ...used.map(({ id }) => id)])];
  const configurable = ids.flatMap((id): RuleEntry[] => {
    const uses = used.filter((use) => use.id === id);
    const rule = uses[0]?.rule ?? rules.get(id);
    if (!rule) return [];
    const properties = Object.entries(optionsSchemaOf(rule.options).properties ?? {});
    // The built-in of this name has stepped aside for the config's own rule.
    const isOwn = ids.includes(aliasOf(id));
    return [
      {
        id,
        summary: uses[0]?.summary ?? rule.summary,
        reason: isOwn ? undefined : REASONS.get(id),
        instanceOf: rule.id === id ? undefined : rule.id,
        isConfigurable: true,
        uses: uses.map(({ kind, severity, options }) => ({ kind, severity, options })),
        options: properties.map(([name, schema]) => ({
          name,
          description: (typeof schema === "object" && schema.description) || "",
        })),
        example: isOwn ? undefined : examples[id],
      },
    ];
  });
  const fixed = Object.entries(GATE_RULES).map(([id, summary]) => ({
    id,
    summary,
    reason: REASONS.get(id),
    isConfigurable: false,
    uses: [],
    options: [],
  }));
  return [...configurable, ...fixed].toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
