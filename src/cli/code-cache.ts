import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/*
 * Compiling is a third of a short run, so V8's bytecode is kept from one run to the next.
 * Node's own `enableCompileCache` does this from 22.1 on, and can replace this file once 20 is dropped.
 */

// An import would also load every part that a module defers.
const { mkdirSync, readFileSync, renameSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { deserialize, serialize } = process.getBuiltinModule("node:v8");
const { Script } = process.getBuiltinModule("node:vm");

interface Stored {
  build: string;
  bytecode: Map<string, Buffer>;
}

function readCache(file: string, build: string): Stored {
  try {
    const stored = deserialize(readFileSync(file)) as Stored;
    if (stored.build === build) return stored;
  } catch {
    // An absent or damaged cache costs only time.
  }
  return { build, bytecode: new Map() };
}

function writeCache(file: string, stored: Stored): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.${process.pid}`, serialize(stored));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // So does a home folder that cannot be written.
  }
}

/** A `require` for the bundle's CommonJS chunks in `folder`, which keeps their bytecode in `cacheFile`. */
export function cachingRequire(folder: string, cacheFile: string, build: string): (id: string) => unknown {
  const stored = readCache(cacheFile, build);
  const nodeRequire = createRequire(`${folder}/`);
  const modules = new Map<string, { exports: unknown }>();
  const compiled = new Map<string, InstanceType<typeof Script>>();
  // By the exit, a script also holds the functions that were compiled when first called.
  process.on("exit", () => {
    for (const [id, script] of compiled) stored.bytecode.set(id, script.createCachedData());
    if (compiled.size > 0) writeCache(cacheFile, stored);
  });
  return function require(id) {
    if (!id.startsWith("./")) return nodeRequire(id);
    const loaded = modules.get(id);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    modules.set(id, module);
    const filename = join(folder, id);
    const source = `(function (exports, require, module, __filename) {${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(source, { filename, cachedData: stored.bytecode.get(id) });
    if (script.cachedDataRejected !== false) compiled.set(id, script);
    script.runInThisContext()(module.exports, require, module, filename);
    return module.exports;
  };
}
