import { groupBy, valueAt } from "../core/objects.js";
import { clip } from "../core/words.js";
import type { Example, RuleEntry } from "../engine/policy/catalogue.js";

const indented = (text: string) => text.trimEnd().replace(/^(?=.)/gm, "    ");

function usesOf({ uses, isConfigurable }: RuleEntry): string {
  if (!isConfigurable) return "The gate itself reports this, in every kind.";
  if (uses.length === 0) return "No kind has it until a config adds it.";
  const bySeverity = Array.from(
    groupBy(uses, ({ severity }) => severity),
    ([severity, group]) => {
      const kinds = group.some(({ kind }) => kind === "freeform")
        ? "every kind"
        : group.map(({ kind }) => `\`${kind}\``).join(", ");
      return `${severity} in ${kinds}`;
    },
  );
  return `Severity: ${bySeverity.join("; ")}.`;
}

function optionsOf({ options, uses, instanceOf }: RuleEntry, valueLength: number): string[] {
  const lines = options.flatMap(({ name, description }) => {
    const values = groupBy(uses, (use) => JSON.stringify(valueAt(use.options, [name])) ?? "");
    const shown = Array.from(values).flatMap(([value, group]) => {
      if (["", "[]", "{}"].includes(value) || value.includes("`")) return [];
      return `\`${clip(value, valueLength)}\`${values.size > 1 ? ` in ${group.map(({ kind }) => kind).join(", ")}` : ""}`;
    });
    if (instanceOf && shown.length === 0) return [];
    const about = [instanceOf ? "" : description, shown.length > 0 ? `Set to ${shown.join("; ")}.` : ""]
      .filter(Boolean)
      .join(" ");
    return `- \`${name}\`${about && `: ${about}`}`;
  });
  return lines.length === 0 ? [] : [lines.join("\n")];
}

function exampleOf({ config, files, base, run, rejected, bad, good }: Example): string[] {
  const listing = (label: string, text: string | undefined) =>
    text === undefined ? [] : [label, indented(text)];
  return [
    ...listing("With the config:", config),
    ...Object.entries(files ?? {}).flatMap(([path, text]) => listing(`With \`${path}\`:`, text)),
    ...listing("With this at the merge base:", base),
    ...listing("After this run:", run && `$ ${run.command}\n${run.output}`),
    ...listing("After this was rejected:", rejected),
    ...listing("Draws a finding:", bad),
    ...listing("Does not:", good),
  ];
}

/** One rule as Markdown that also reads well in a terminal. Without `valueLength`, a named rule's options are left out. */
export function renderExplanation(entry: RuleEntry, valueLength?: number): string {
  const instance = entry.instanceOf ? ` An instance of \`${entry.instanceOf}\`.` : "";
  const options = entry.instanceOf && valueLength === undefined ? [] : optionsOf(entry, valueLength ?? 60);
  const paragraphs = [
    `## ${entry.id}`,
    entry.summary,
    ...(entry.reason ? [`Why: ${entry.reason}`] : []),
    usesOf(entry) + instance,
    ...options,
    ...(entry.example ? exampleOf(entry.example) : []),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
