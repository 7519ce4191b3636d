import { groupBy } from "../../core/objects.js";
import { count, figure } from "../../core/words.js";
import { listOf } from "../../engine/config/config-schema.js";
import { FREEFORM } from "../../engine/policy/kinds.js";
import type { Derived } from "./derive.js";
import type { Lenience } from "./lenience.js";
import type { Plan, PlannedRoute } from "./plan.js";
import { schemaUrl } from "./workflow.js";

const LINE_LENGTH = 100;

/** JSON is YAML, but for the characters that YAML bars or breaks lines at. Users' text goes in no comment. */
const scalar = (text: string) =>
  JSON.stringify(text).replace(
    /[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const indented = (lines: readonly string[]) => lines.map((line) => line && `  ${line}`);

function list(key: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const inline = `${key}: [${items.map(scalar).join(", ")}]`;
  return inline.length <= LINE_LENGTH ? [inline] : [`${key}:`, ...items.map((item) => `  - ${scalar(item)}`)];
}

function routeLines({ files, except, when, kind, role, documents, insteadOf }: PlannedRoute): string[] {
  const conditions = Object.entries(when ?? {}).flatMap(([key, value]) =>
    key === "contains" ? `${key}: ${scalar(String(value))}` : list(key, listOf(value)),
  );
  const [first, ...others] = [
    ...list("files", listOf(files)),
    ...list("except", listOf(except)),
    ...(when ? ["when:", ...indented(conditions)] : []),
    `kind: ${kind}`,
    ...(role ? [`role: ${role}`] : []),
  ];
  const found = documents === 0 ? "Any other document there" : count(documents, "document");
  const reason = insteadOf ? `, which the default path would wrongly hold to \`${insteadOf}\`` : "";
  return [`# ${found}${reason}.`, `- ${first}`, ...indented(others)];
}

const isPlain = ({ kind, when, except, insteadOf, documents }: PlannedRoute) =>
  kind === FREEFORM && !when && !insteadOf && documents > 0 && listOf(except).length === 0;

/** Neighbours that differ only in their globs read better as one. */
function joined(routes: readonly PlannedRoute[]): PlannedRoute[] {
  const result: PlannedRoute[] = [];
  for (const route of routes) {
    const last = result.at(-1);
    if (last && isPlain(last) && isPlain(route) && last.role === route.role) {
      last.files = [...listOf(last.files), ...listOf(route.files)];
      last.documents += route.documents;
    } else result.push({ ...route });
  }
  return result;
}

const lenienceLine = ({ rule, broken, documents }: Lenience) =>
  `${rule}: warning # Broken by ${figure(broken)} of ${count(documents, "document")}. Make it \`error\` to block.`;

function derivedLines(derived: Derived, leniences: readonly Lenience[]): string[] {
  const { fields, sections, severity } = derived;
  const required = (what: string, names: readonly string[]) =>
    names.length === 0
      ? []
      : [`required-${what}:`, ...indented([`severity: ${severity}`, ...list(what, names)])];
  const shared = [...required("fields", fields), ...required("sections", sections)];
  const placeholder = leniences.find(({ rule }) => rule === "placeholder");
  const doubt = severity === "warning" ? " They differ in much else, so these only warn." : "";
  return [
    `extends: ${FREEFORM}`,
    "single-warning: true",
    "rules:",
    ...indented([
      `# Shared by ${figure(derived.conforming)} of ${count(derived.documents, "document")}.${doubt}`,
      ...shared,
      `token-budget: { max: ${derived.budget} } # The largest has ${count(derived.largestTokens, "token")}.`,
      placeholder ? lenienceLine(placeholder) : "placeholder: error",
    ]),
  ];
}

function kindLines(plan: Plan, leniences: readonly Lenience[]): string[] {
  const byKind = groupBy(leniences, ({ kind }) => kind);
  return [...new Set([...plan.kinds.keys(), ...byKind.keys()])].flatMap((name) => {
    const [derived, lowered = []] = [plan.kinds.get(name), byKind.get(name)];
    const lines = derived
      ? derivedLines(derived, lowered)
      : ["rules:", ...indented(lowered.map(lenienceLine))];
    return [`${name}:`, ...indented(lines)];
  });
}

const NO_ROUTES = [
  "# The default paths need no entry. To check other documents too:",
  "# documents:",
  '#   - files: ["docs/audits/**/*.md"]',
  "#     kind: freeform",
];

export function configText(plan: Plan, leniences: readonly Lenience[], actionRepository: string): string {
  const routes = joined(plan.routes).flatMap(routeLines);
  const kinds = kindLines(plan, leniences);
  const blocks = [
    [
      `# yaml-language-server: $schema=${schemaUrl(actionRepository)}`,
      "# `handoff-gate explain RULE` describes a rule, and `handoff-gate new KIND` prints a template.",
    ],
    ["# `observe` shows the findings and blocks nothing.", "mode: enforce"],
    routes.length === 0
      ? NO_ROUTES
      : [
          "# The first match wins, then the default paths. Every kind is checked for dead citations,",
          "# secrets and prompt injection; `freeform` for those and syntax alone.",
          "documents:",
          ...indented(routes),
        ],
    plan.ignore.length === 0
      ? []
      : [
          "# No reports: instructions, others' files, symlinks, and files too large to read.",
          ...list("ignore", plan.ignore),
        ],
    kinds.length === 0 ? [] : ["kinds:", ...indented(kinds)],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
