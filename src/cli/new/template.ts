import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { findField, normalKey } from "../../analysis/document/fields.js";
import { formatOf } from "../../analysis/document/parse.js";
import type { Document } from "../../core/document.js";
import { isRecord } from "../../core/objects.js";
import { printable } from "../../core/words.js";
import { drive, type Work } from "../../core/work.js";
import type { Kind } from "../../engine/contract/rule.js";
import { findSection, mainSections } from "../../engine/contract/sections.js";
import { resolveKind } from "../../engine/policy/kinds.js";
import type { Policy } from "../../engine/policy/policy.js";
import { localPolicy } from "../../local/check.js";
import { openWorkspace } from "../../local/workspace.js";
import { type Outline, outlineOf } from "./outline.js";
import { blank, filledFrom, skeletonOf } from "./skeleton.js";

/** Names such as `git_commit` belong in front matter, as do those that bold text could not hold. */
const FRONT_MATTER_KEY = /^[a-z][a-z\d_-]*$|^_|[*:：`\n]|.{60}/;

const toYaml = (value: unknown) => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

/** Whether the kind still asks for what its template was written for. */
function templateFits(kind: Kind, policy: Policy): boolean {
  const owner = kind.lineage.findLast((name) => policy.kind(name).template === kind.template) ?? kind.name;
  const isBuiltIn = kind.template?.startsWith("builtin:");
  const original = isBuiltIn ? resolveKind(owner, {}, []) : policy.kind(owner);
  const isChosen = policy.config.kinds?.[kind.name]?.template !== undefined;
  return isChosen || isDeepStrictEqual(outlineOf(kind), outlineOf(original));
}

/** The kind's paths tell best, then what it inherits, then what it asks for. */
function formatFor(kind: Kind, outline: Outline, policy: Policy, model?: Document): Document["format"] {
  const [glob] = policy.router.globsOf([kind.name]);
  const extension = /\.\{?(md|ya?ml|json)[\w,]{0,40}\}?$/i.exec(glob ?? "")?.[1];
  if (extension) return formatOf(`.${extension}`);
  if (model && model.format !== "markdown") return model.format;
  return outline.schemas.length > 0 && outline.sections.length === 0 && !model?.data ? "yaml" : "markdown";
}

/** The required fields that `data` lacks, each with the model's blank if it has one. */
function missingFields(outline: Outline, data: unknown, model?: Document): [string, string][] {
  const present = new Set(Object.keys(isRecord(data) ? data : {}).map(normalKey));
  const times = new Set(outline.timeFields.map(normalKey));
  return outline.fields
    .filter((names) => !names.some((name) => present.has(normalKey(name))))
    .map((names) => {
      const [name = ""] = names;
      const known = model && findField(model, names)?.value;
      return [name, known || blank(times.has(normalKey(name)) ? "timestamp" : name)];
    });
}

/** A section that the model has keeps its guidance, since inherited rules still judge it. */
function sectionsOf(outline: Outline, policy: Policy, model?: Document): string[] {
  const reader = model && { document: model, settings: policy.config };
  const sections = outline.sections.map((names) => {
    const [known] = reader ? names.flatMap((name) => findSection(reader, name) ?? []) : [];
    const name = printable(names[0] ?? "");
    return model && known ? model.source.slice(known).trim() : `## ${name}\n\n${blank(name)}`;
  });
  if (!outline.hasMainSection) return sections;
  const [main] = reader ? mainSections(reader, outline.sections.flat()) : [];
  const text = model && main ? model.source.slice(main).trim() : "## Details\n\n{what you did or found}";
  return sections.toSpliced(1, 0, text);
}

function markdownTemplate(outline: Outline, data: unknown, policy: Policy, model?: Document): string {
  const fields = missingFields(outline, data, model);
  const inFrontMatter = Object.fromEntries(fields.filter(([name]) => FRONT_MATTER_KEY.test(name)));
  const frontMatter = filledFrom(data, inFrontMatter);
  const header = fields.filter(([name]) => !FRONT_MATTER_KEY.test(name));
  const body = [...outline.texts, ...sectionsOf(outline, policy, model)];
  const blocks = [
    isRecord(frontMatter) && Object.keys(frontMatter).length > 0 ? `---\n${toYaml(frontMatter)}---` : "",
    "# {title}",
    header.map(([name, value]) => `**${name}**: ${value}`).join("\n"),
    ...(body.length > 0 ? body : ["{what the next agent needs to know}"]),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

function* templateIn(policy: Policy, name: string): Work<string> {
  const kind = policy.kind(name);
  const outline = outlineOf(kind);
  const model = kind.template === undefined ? undefined : yield* policy.open(kind.template);
  const format = formatFor(kind, outline, policy, model);
  const isOwn = kind.lineage[1] === undefined || policy.kind(kind.lineage[1]).template !== kind.template;
  if (model && (isOwn || model.format === format) && templateFits(kind, policy)) return model.source.text;

  let data = outline.schemas.length > 0 ? model?.data?.value : undefined;
  for (const path of outline.schemas)
    data = filledFrom(data, skeletonOf((yield* policy.open(path))?.data?.value));
  if (format === "markdown") return markdownTemplate(outline, data, policy, model);
  const value = filledFrom(data, Object.fromEntries(missingFields(outline, data, model)));
  return format === "json" ? `${JSON.stringify(value, null, 2)}\n` : toYaml(value);
}

/** What `handoff-gate new` prints. Throws on an unknown kind or a broken config. */
export async function templateOf(kind: string, options: { cwd?: string; config?: string }): Promise<string> {
  return drive(templateIn(await localPolicy(await openWorkspace(options.cwd ?? "."), options), kind));
}
