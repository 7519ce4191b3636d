import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import defaultPaths from "virtual:default-paths";
import { CONFIG_PATH } from "../core/config-path.js";
import type { Policy } from "../engine/policy/policy.js";
import { smallDigest } from "../local/small-digest.js";
import { parseLine } from "../local/storage.js";

const MAX_SCOPES = 8;

/** What an idle hook needs to know of a valid config. It is kept, since parsing a config takes the engine. */
export interface Scope {
  /** A digest of the config's text. */
  config: string;
  /** The config's own routes, and the schemas and templates that it names. */
  globs: string[];
  files: string[];
  /** `hooks.base`. */
  base?: string;
  /** Whether a change of code alone can be rejected. */
  judgesCode: boolean;
}

const WITHOUT_CONFIG: Scope = { config: "", globs: [], files: [], judgesCode: false };

const keyOf = (text: string) => smallDigest(text.trim().replaceAll("\r\n", "\n"));
const fileIn = (storage: string) => join(storage, "scopes.json");

const isScope = (value: Partial<Scope> | null): value is Scope =>
  Array.isArray(value?.globs) && Array.isArray(value.files);

/** A file that is lost or damaged costs only time. */
export function knownScopes(storage: string): Scope[] {
  const stored = existsSync(fileIn(storage)) && parseLine(readFileSync(fileIn(storage), "utf8"));
  return Array.isArray(stored) ? stored.filter(isScope) : [];
}

/** Undefined for a config that the engine has yet to read, or that is broken. */
export const scopeOf = (known: readonly Scope[], text: string | undefined): Scope | undefined =>
  text?.trim() ? known.find(({ config }) => config === keyOf(text)) : WITHOUT_CONFIG;

export function workTreeScope(known: readonly Scope[], root: string): Scope | undefined {
  const file = join(root, CONFIG_PATH);
  if (existsSync(file)) return scopeOf(known, readFileSync(file, "utf8"));
  // The engine reports a config under the wrong extension.
  return existsSync(file.replace(/yml$/, "yaml")) ? undefined : WITHOUT_CONFIG;
}

export function rememberScope(storage: string, text: string, { config, files }: Policy): void {
  const known = knownScopes(storage);
  if (scopeOf(known, text)) return;
  const scope: Scope = {
    config: keyOf(text),
    globs: (config.documents ?? []).flatMap((route) => route.files),
    files: [...files].filter((path) => path !== CONFIG_PATH),
    base: config.hooks.base,
    judgesCode: config.require.length > 0 || text.includes("citation-stale"),
  };
  const draft = `${fileIn(storage)}.${process.pid}`;
  writeFileSync(draft, JSON.stringify([scope, ...known].slice(0, MAX_SCOPES)));
  renameSync(draft, fileIn(storage));
}

const folded = (text: string) => text.normalize().toLowerCase();

const PLAIN_CLASS = /\[[\w-]+\]/g;
const RARE_SYNTAX = /[|\\"([]|\{[^}]*\{|\.\./;
const OPERATOR = /[*?/@!+]/;

/**
 * Lists of words, one of each of which is in any path that the glob matches: `{a,b}/*.md` gives
 * `[a, b]` and `[.md]`. Looking for them costs far less than compiling the glob.
 */
function wordsOf(glob: string): string[][] {
  const simple = glob.replaceAll(PLAIN_CLASS, "?");
  if (RARE_SYNTAX.test(simple)) return [];
  const plain = (text: string) => text.split(OPERATOR).filter((word) => word !== ".");
  // Every second part was between braces.
  return folded(simple)
    .split(/[{}]/)
    .flatMap((part, index) =>
      index % 2 === 0
        ? plain(part).map((word) => [word])
        : [part.split(",").map((choice) => plain(choice)[0] ?? "")],
    );
}

/** The routes' globs that are worth compiling for these paths. */
export function globsNear(paths: readonly string[], scopes: readonly Scope[]): string[] {
  const names = paths.map(folded);
  return [...defaultPaths, ...scopes.flatMap((scope) => scope.globs)].filter((glob) => {
    const needed = wordsOf(glob);
    return names.some((name) => needed.every((words) => words.some((word) => name.includes(word))));
  });
}

/** Those of `paths` that a route may take, or that a config names. It errs towards too many. */
export async function watchedAmong(paths: readonly string[], scopes: readonly Scope[]): Promise<string[]> {
  const globs = globsNear(paths, scopes);
  const matches =
    globs.length > 0 ? (await import("../engine/policy/globs.js")).globMatcher(globs) : undefined;
  return paths.filter((path) => matches?.(path) || scopes.some(({ files }) => files.includes(path)));
}
