import builtIn from "virtual:schemas";
import type { ValidateFunction } from "ajv";
import type { Document } from "../../core/document.js";
import { once, type Work } from "../../core/work.js";

export type Loaded = ValidateFunction | { message: string; fix: string };
export type Opener = (path: string) => Work<Document | undefined>;

const compiler = once(() => import("./compile.js"));
const precompiled = new Map(Object.entries(builtIn).map(([path, load]) => [path, once(load)]));

/** The validator for a schema that the policy names, or what is wrong with the schema. */
export function* loadSchema(path: string, open: Opener): Work<Loaded> {
  const load = precompiled.get(path);
  return load ? (yield* load()).default : yield* (yield* compiler()).compileSchema(path, open);
}
