import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import type { LoggedRequest, Reply } from "./server.js";

// Read now, since an Action that runs in this process replaces the environment.
const { GITHUB_OPENAPI } = process.env;

type Node = { [key: string]: Node | undefined };

const JSON_SCHEMA = ["content", "application/json", "schema"];
const adopted = new Set<string>();
const schemas = new WeakMap<Node, object>();
let loaded: { description: Node; ajv: Ajv } | undefined;

function load(file: string) {
  const description: Node = JSON.parse(readFileSync(file, "utf8"));
  // Compiling costs more than validating here, so the generated code is left unoptimised.
  const ajv = new Ajv({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    logger: false,
    code: { optimize: false },
  });
  addFormats(ajv);
  return { description, ajv };
}

/** Follows keys, and `$ref`s on the way. */
function dig(node: Node | undefined, ...keys: string[]): Node | undefined {
  const ref: unknown = node?.$ref;
  if (typeof ref === "string") return dig(loaded?.description, ...ref.split("/").slice(1), ...keys);
  const [key, ...rest] = keys;
  return key === undefined ? node : node && dig(node[key], ...rest);
}

/** Gives Ajv only the components that a schema reaches, out of 13 MB, and makes them JSON Schema. */
function adopt(ajv: Ajv, node: unknown): unknown {
  if (Array.isArray(node)) return node.map((item) => adopt(ajv, item));
  if (typeof node !== "object" || node === null) return node;
  const { $ref, nullable, type, enum: values } = node as Record<string, unknown>;
  if (typeof $ref === "string") {
    const name = $ref.replace("#/components/schemas/", "");
    if (!adopted.has(name)) {
      adopted.add(name);
      ajv.addSchema(adopt(ajv, dig(node as Node)) as object, name);
    }
    return { $ref: name };
  }
  const fields = Object.entries(node).filter(([key]) => key !== "example" && (key !== "nullable" || type));
  const schema = Object.fromEntries(fields.map(([key, value]) => [key, adopt(ajv, value)]));
  if (nullable !== true) return schema;
  return type && !values ? schema : { anyOf: [{ type: "null" }, schema] };
}

function validate(ajv: Ajv, label: string, schema: Node, value: unknown) {
  if (!schemas.has(schema)) schemas.set(schema, adopt(ajv, schema) as object);
  return ajv.validate(schemas.get(schema) as object, value)
    ? []
    : [ajv.errorsText(ajv.errors, { dataVar: label })];
}

function checkQuery(ajv: Ajv, operation: Node, query: Record<string, string>) {
  const parameters = Object.values(operation.parameters ?? {}).map((parameter) => dig(parameter));
  return Object.entries(query).flatMap(([name, text]) => {
    const schema = dig(
      parameters.find((it) => Object.is(it?.in, "query") && Object.is(it?.name, name)),
      "schema",
    );
    if (!schema) return [`unknown query parameter "${name}"`];
    const typed = !Object.is(schema.type, "string") && /^(0|[1-9]\d*|true|false)$/.test(text);
    return validate(ajv, name, schema, typed ? JSON.parse(text) : text);
  });
}

function checkBody(ajv: Ajv, operation: Node, body: unknown) {
  const schema = dig(operation, "requestBody", ...JSON_SCHEMA);
  if (body === undefined) return dig(operation, "requestBody")?.required ? ["the body is missing"] : [];
  if (schema) return validate(ajv, "body", schema, body);
  return JSON.stringify(body) === "{}" ? [] : ["the operation takes no body"];
}

function checkReply(ajv: Ajv, operation: Node, { status, body }: Reply) {
  const response = dig(operation, "responses", String(status));
  // The description leaves out most refusals, such as 401 and 403.
  if (!response && status < 400) return [`${status} is not a documented status`];
  const schema = response
    ? dig(response, ...JSON_SCHEMA)
    : dig(loaded?.description, "components", "schemas", "basic-error");
  const sent = JSON.stringify(body ?? null, (_, value) =>
    typeof value === "bigint" ? Number(value) : value,
  );
  return schema ? validate(ajv, "reply", schema, JSON.parse(sent)) : [];
}

/** How a request and its reply depart from GitHub's OpenAPI description, when `GITHUB_OPENAPI` names it. */
export function checkExchange(request: LoggedRequest, reply: Reply | undefined) {
  if (!GITHUB_OPENAPI || !request.route || request.route === "POST /graphql") return [];
  const { description, ajv } = (loaded ??= load(GITHUB_OPENAPI));
  const [method = "", path = ""] = request.route.split(" ");
  const operation = dig(description, "paths", path, method.toLowerCase());
  if (!operation) return [`${request.route}: not in the OpenAPI description`];
  const problems = [
    ...checkQuery(ajv, operation, request.query),
    ...checkBody(ajv, operation, request.body),
    ...(reply ? checkReply(ajv, operation, reply) : []),
  ];
  return problems.map((problem) => `${request.method} ${request.path}: ${problem}`);
}
