import { posix } from "node:path";
import { _, Ajv, type AnySchema, type CodeKeywordDefinition, MissingRefError, Name, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import draft07 from "ajv/dist/refs/json-schema-draft-07.json" with { type: "json" };
import formats from "ajv-formats";
import { closest } from "fastest-levenshtein";
import type { Document } from "../../core/document.js";
import { isRecord, valueAt } from "../../core/objects.js";
import { isOutside } from "../../core/tree.js";
import { quote, reasonOf } from "../../core/words.js";
import type { Work } from "../../core/work.js";
import { explainErrors, isMisspelling } from "./explain.js";
import type { Loaded, Opener } from "./load.js";

const ROOT = "file:///repository/";
const MAX_FILES = 200;
const DRAFT_07 = "http://json-schema.org/draft-07/schema";
const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";

class SchemaFault extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }
}

/** Many schemas escape characters that Unicode mode forbids escaping, such as `\_`. */
function lenientRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  ownProperties: true,
  strict: false,
  strictSchema: "log",
  allowMatchingProperties: true,
  // Without it, 0.07 is no multiple of 0.01.
  multipleOfPrecision: 6,
  validateSchema: false,
  code: { regExp: Object.assign(lenientRegExp, { code: "lenientRegExp" }) },
};

/**
 * Ajv lists the errors of a keyword's subschemas before the keyword's own, and past a `$ref` nothing says
 * whose they are. This adds `params.starts`: how many errors back each subschema's errors begin.
 */
function markBranches(ajv: Ajv, keyword: string): void {
  const original = ajv.getKeyword(keyword) as CodeKeywordDefinition;
  const [errors, marks] = [new Name("errors"), new WeakMap<object, Name>()];
  ajv.removeKeyword(keyword).addKeyword({
    ...original,
    code(context) {
      const list = context.gen.const("marks", _`[]`);
      const subschema = context.subschema.bind(context);
      marks.set(context, list);
      context.subschema = (...branch) => {
        context.gen.code(_`${list}.push(${errors})`);
        return subschema(...branch);
      };
      original.code(context);
    },
    error: {
      message: keyword,
      params: (context) => _`{starts: ${marks.get(context)}.map((mark) => ${errors} - mark)}`,
    },
  });
}

/** A schema may have keywords of its own, but a misspelt `required` would silently check nothing. */
function refuseMisspelling(ajv: Ajv, warning: string): void {
  const unknown = /unknown keyword: "([a-z]+)"/i.exec(warning)?.[1];
  if (!unknown) return;
  const checking = Object.keys(ajv.RULES.all).filter((keyword) => keyword !== "$comment" && keyword !== "id");
  const meant = closest(unknown, checking);
  if (isMisspelling(unknown, meant))
    throw new SchemaFault(
      `The schema's keyword ${quote(unknown)} does nothing. Did you mean ${quote(meant)}?`,
      "Correct it or, if it is a keyword of your own, start it with `x-`.",
    );
}

function createAjv(dialect: string): Ajv {
  const warn = (warning: unknown) => refuseMisspelling(ajv, String(warning));
  const options = { ...OPTIONS, logger: { warn, log: warn, error: warn } };
  const ajv: Ajv = dialect === DRAFT_07 ? new Ajv(options) : new Ajv2020(options).addMetaSchema(draft07);
  formats.default(ajv);
  for (const keyword of ["anyOf", "oneOf", "contains", "propertyNames"]) markBranches(ajv, keyword);
  return ajv;
}

function dialectOf({ path, data }: Document, inherited: string): string {
  const declared = valueAt(data?.value, ["$schema"]);
  if (typeof declared !== "string") return inherited;
  if (declared.includes("/draft-07/")) return DRAFT_07;
  if (declared.includes("/2020-12/")) return DRAFT_2020;
  throw new SchemaFault(
    `The schema ${quote(path)} is written for ${quote(declared)}.`,
    "Use draft-07 or 2020-12.",
  );
}

function checkedSchema(ajv: Ajv, document: Document, dialect: string): AnySchema {
  const { path, data, source, syntaxFault } = document;
  const place = (offset: number) => quote(`${path}:${source.position(offset).line}`);
  if (syntaxFault)
    throw new SchemaFault(`${place(syntaxFault.start)}: ${syntaxFault.message}`, syntaxFault.fix);
  // An asynchronous validator answers with a promise, which would read as a pass.
  if (!data || valueAt(data.value, ["$async"]))
    throw new SchemaFault(
      `${quote(path)} is not a JSON Schema.`,
      "Write it as JSON or YAML, without `$async`.",
    );
  const meta = ajv.getSchema(dialectOf(document, dialect));
  if (!meta)
    throw new SchemaFault(`A draft-07 schema refers to ${quote(path)}, which is 2020-12.`, "Use one draft.");
  const [fault] = meta(data.value) ? [] : explainErrors(meta.errors ?? [], data.value);
  if (fault) throw new SchemaFault(`${place(data.locate(fault.path).start)}: ${fault.message}`, fault.fix);
  return data.value as AnySchema;
}

const uriOf = (path: string) =>
  path.startsWith("builtin:") ? path : ROOT + path.split("/").map(encodeURIComponent).join("/");

/** Where a reference may lead. Under an `$id`, addresses are laid out as the files are. */
function placesOf(uri: string, loaded: readonly Document[]): string[] {
  if (uri.startsWith("builtin:")) return [uri];
  const target = new URL(uri, ROOT);
  return loaded.flatMap(({ path, data }) => {
    const id = isRecord(data?.value) && typeof data.value.$id === "string" ? data.value.$id : "";
    const base = new URL(id, path.startsWith("builtin:") ? ROOT : uriOf(path));
    if (base.protocol !== target.protocol || base.host !== target.host) return [];
    const step = posix.relative(posix.dirname(base.pathname), target.pathname);
    const place = posix.join(posix.dirname(path), decodeURIComponent(step));
    return isOutside(place) ? [] : [place];
  });
}

function* openReference(error: MissingRefError, loaded: readonly Document[], open: Opener): Work<Document> {
  for (const place of new Set(placesOf(error.missingSchema, loaded))) {
    const document = yield* open(place);
    if (document) return document;
  }
  throw danglingReference(error);
}

const danglingReference = ({ missingRef }: MissingRefError) =>
  new SchemaFault(
    `The \`$ref\` to ${quote(missingRef.replace(ROOT, ""))} leads to no schema in the repository.`,
    "Refer to a file by its path from the schema. Nothing is fetched over the network.",
  );

function* compileFiles(root: Document, open: Opener): Work<Loaded> {
  const dialect = dialectOf(root, DRAFT_2020);
  const ajv = createAjv(dialect);
  const added = new Map<string, Document>();
  const add = (uri: string, document: Document) => {
    ajv.addSchema(checkedSchema(ajv, document, dialect), uri);
    added.set(uri, document);
  };
  const rootUri = uriOf(posix.normalize(root.path));
  add(rootUri, root);
  while (added.size <= MAX_FILES) {
    try {
      const validate = ajv.getSchema(rootUri) as Extract<Loaded, { schema: unknown }>;
      // A schema that only refers to itself overflows the stack here, as the config's error.
      validate({});
      return validate;
    } catch (error) {
      // The standard ignores a format that it does not know, and Ajv in this mode does not.
      const format = /^unknown format "(.*?)" ignored/.exec(reasonOf(error))?.[1];
      if (format !== undefined && !ajv.formats[format]) {
        ajv.addFormat(format, true);
        continue;
      }
      if (!(error instanceof MissingRefError)) throw error;
      if (added.has(error.missingSchema)) throw danglingReference(error);
      add(error.missingSchema, yield* openReference(error, [...added.values()], open));
    }
  }
  throw new SchemaFault(`The schema refers to more than ${MAX_FILES} files.`, "Merge some of them.");
}

const compiled = new WeakMap<Document, Loaded>();

export function* compileSchema(path: string, open: Opener): Work<Loaded> {
  const root = yield* open(path);
  if (!root)
    return {
      message: `There is no schema at ${quote(path)}.`,
      fix: "Give its path from the repository's root.",
    };
  try {
    const loaded = compiled.get(root) ?? (yield* compileFiles(root, open));
    compiled.set(root, loaded);
    return loaded;
  } catch (error) {
    if (error instanceof SchemaFault) return { message: error.message, fix: error.fix };
    return { message: `The schema ${quote(path)} is broken: ${quote(reasonOf(error))}.`, fix: "Correct it." };
  }
}
