import { wordLists } from "virtual:citations";
import type { Document, Field } from "../../../core/document.js";
import { remember } from "../../../core/objects.js";
import type { Span } from "../../../core/source.js";
import { anyOf, escapeRegExp } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { findField, normalKey, paragraphFields } from "../../document/fields.js";
import type { Project } from "../citation.js";
import { nameOf, plainPath } from "../file-names.js";
import { manifestsOf } from "./dependencies.js";
import { indexOf } from "./file-index.js";
import type { Scope } from "./locate.js";
import { recordedVersion } from "./versions.js";

const REPOSITORY_KEY = new RegExp(`^${anyOf(wordLists.repositoryKeys)}$`);
const PROJECT_KEY = new RegExp(`^${anyOf(wordLists.projectKeys)}$`);
const ELSEWHERE = /^[\s`*[<]*(?:~\/|\.\.\/|(?:https:\/\/)?github\.com\/)/;
const TARGET_KEY = new RegExp(`^${anyOf(wordLists.targetKeys)}$`);
const ABOUT = new RegExp(
  String.raw`\b${anyOf(wordLists.aboutRepository).replaceAll("NAME", String.raw`([\x60*]{1,2}[^\s\x60*]{1,200}[\x60*]{1,2}|[\w~.:-]{0,60}/[^\s,]{1,200})`)}`,
  "i",
);
const THIS_ONE = new RegExp(String.raw`^\W*$|^${anyOf(wordLists.thisRepository)}$|\bthis repo`, "i");
/** A document says what it is about near its start. */
const OPENING = 3000;

type Declaration = Span & { value: string; isTarget: boolean };

function declarationOf({ fields, markdown, source }: Document): Declaration | undefined {
  const opening = (markdown?.blocks ?? []).filter(
    ({ start, type }) => start < OPENING && (type === "paragraph" || type === "heading"),
  );
  const early = opening.flatMap((block, at): readonly Field[] => {
    if (block.type !== "heading") return paragraphFields(source.text, block);
    // A heading with one line under it is a field too.
    const next = opening[at + 1];
    const value = next?.type === "paragraph" && source.slice(next);
    return value && /^\S+$/.test(value) ? [{ ...next, key: block.title, keyStart: block.start, value }] : [];
  });
  const keyed = (among: readonly Field[], key: RegExp) =>
    among.find((field) => key.test(normalKey(field.key)) && !field.isCollection);
  const target = keyed([...fields, ...early], TARGET_KEY);
  if (target) return { ...target, isTarget: true };
  for (const block of opening) {
    const said = ABOUT.exec(source.slice(block).slice(0, OPENING));
    const start = block.start + (said?.index ?? 0);
    if (said) return { start, end: start + said[0].length, value: said.slice(1).join(""), isTarget: true };
  }
  const located = fields.filter(({ value }) => ELSEWHERE.test(value));
  const plain = keyed(fields, REPOSITORY_KEY) ?? keyed(located, PROJECT_KEY);
  return plain && { ...plain, isTarget: false };
}

/** The first word of a field's value: a name, `owner/name`, a URL or a folder. */
function nameIn(value: string): string {
  const [word = ""] = /https?:\/\/[^\s)>]+/.exec(value) ?? /[^\s`*"'[\](),<>]+/.exec(value) ?? [];
  const hosted = /^(?:\w+:\/\/[^/]+\/|git@[^:]+:|github\.com\/)([^/]+\/[^/#?]+)/.exec(word)?.[1];
  return plainPath(hosted ?? word.slice(0, 200)).replace(/(?:\.git)?[/.]?$/, "");
}

function* isThisRepository(name: string, isTarget: boolean, scope: Scope): Work<boolean> {
  const own = scope.repository.name?.toLowerCase();
  const index = yield* indexOf(scope.repository.head);
  if (index.hasFolder(name.replace(/^\.\//, ""))) return true;
  // A fork keeps its name and changes its owner.
  if (own && /^\w[\w.-]*\/[\w.-]+$/.test(name)) return nameOf(name).toLowerCase() === nameOf(own);
  if (own && name.split("/").some((segment) => normalKey(segment) === normalKey(nameOf(own)))) return true;
  // With no remote to compare it with, a bare `repository: shop` is most likely this one.
  // So is any name beside a commit, since a script wrote both from the checkout.
  if (!own && !isTarget && (!name.includes("/") || findField(scope.document, wordLists.commitFields)))
    return true;
  // The field often holds a checkout's folder, or a name that the repository once had.
  if (!isTarget && (yield* recordedVersion(scope))[1]) return true;
  const named = new RegExp(
    `^(?:[ \\t{]*"?name"? ?[:=] ?"|module )(?:\\S*/)?${escapeRegExp(nameOf(name))}(?:"|$)`,
    "im",
  );
  return (yield* manifestsOf(scope)).some(({ text }) => named.test(text.slice(0, OPENING)));
}

const subjects = new WeakMap<Document, Declaration | undefined>();

/** The other repository that the document says it is about, if any. */
export function* subjectOf(scope: Scope): Work<Project | undefined> {
  const declared = remember(subjects, scope.document, () => declarationOf(scope.document));
  if (!declared) return undefined;
  const { start, end, value, isTarget } = declared;
  const name = nameIn(value);
  if (THIS_ONE.test(name) || THIS_ONE.test(value) || /^[[{<$]\w[^(]*$/.test(value)) return undefined;
  return (yield* isThisRepository(name, isTarget, scope)) ? undefined : { name, declaredAt: { start, end } };
}
