import type { CodeCache } from "./code-cache.js";

// An import would also load every part that a module defers.
const { readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const paths = process.getBuiltinModule("node:path");
const { Script } = process.getBuiltinModule("node:vm");

/** A `require` for the bundle's CommonJS chunks in `folder`, which uses the cache once there is one. */
export function chunkLoader(folder: string, cacheNow: () => CodeCache | undefined): (id: string) => unknown {
  const modules = new Map<string, { exports: unknown }>();
  return function require(id) {
    if (!id.startsWith("./")) return process.getBuiltinModule(id) ?? createRequire(folder)(id);
    const loaded = modules.get(id);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    modules.set(id, module);
    const filename = paths.join(folder, id);
    const source = `(function (exports, require, module, __filename) {${readFileSync(filename, "utf8")}\n})`;
    const cache = cacheNow();
    const script = new Script(source, { filename, cachedData: cache?.bytecodeOf(id) });
    if (script.cachedDataRejected !== false) cache?.keep(id, script);
    script.runInThisContext()(module.exports, require, module, filename);
    return module.exports;
  };
}
