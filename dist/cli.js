#!/usr/bin/env node

// src/cli/launch.ts
import { createRequire as createRequire2 } from "node:module";
import { isAbsolute, join as join2 } from "node:path";
import { fileURLToPath } from "node:url";

// src/cli/code-cache.ts
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
var { mkdirSync, readFileSync, renameSync, writeFileSync } = process.getBuiltinModule("node:fs");
var { deserialize, serialize } = process.getBuiltinModule("node:v8");
var { Script } = process.getBuiltinModule("node:vm");
function readCache(file, build) {
  try {
    const stored = deserialize(readFileSync(file));
    if (stored.build === build) return stored;
  } catch {
  }
  return { build, bytecode: /* @__PURE__ */ new Map() };
}
function writeCache(file, stored) {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 448 });
    writeFileSync(`${file}.${process.pid}`, serialize(stored));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
  }
}
function cachingRequire(folder, cacheFile, build) {
  const stored = readCache(cacheFile, build);
  const nodeRequire = createRequire(`${folder}/`);
  const modules = /* @__PURE__ */ new Map();
  const compiled = /* @__PURE__ */ new Map();
  process.on("exit", () => {
    for (const [id, script] of compiled) stored.bytecode.set(id, script.createCachedData());
    if (compiled.size > 0) writeCache(cacheFile, stored);
  });
  return function require2(id) {
    if (!id.startsWith("./")) return nodeRequire(id);
    const loaded = modules.get(id);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    modules.set(id, module);
    const filename = join(folder, id);
    const source = `(function (exports, require, module, __filename) {${readFileSync(filename, "utf8")}
})`;
    const script = new Script(source, { filename, cachedData: stored.bytecode.get(id) });
    if (script.cachedDataRejected !== false) compiled.set(id, script);
    script.runInThisContext()(module.exports, require2, module, filename);
    return module.exports;
  };
}

// src/cli/launch.ts
var { XDG_CACHE_HOME, HOME = "", LOCALAPPDATA, NODE_DISABLE_COMPILE_CACHE } = process.env;
var caches = XDG_CACHE_HOME || LOCALAPPDATA || join2(HOME, ".cache");
var chunks = fileURLToPath(new URL("chunks/", import.meta.url));
var command = ["check", "hook"].find((name) => name === process.argv[2]);
function collectInOneGo() {
  for (const name of ["child_process", "crypto", "fs/promises", "os"]) process.getBuiltinModule(name);
  process.getBuiltinModule("node:v8").setFlagsFromString("--no-incremental-marking");
}
var load = createRequire2(chunks);
if (command && isAbsolute(caches) && !NODE_DISABLE_COMPILE_CACHE) {
  collectInOneGo();
  const cacheFile = join2(caches, "handoff-gate", `${command}-${process.version}-${process.arch}`);
  load = cachingRequire(chunks, cacheFile, "a24e0c0419d922f7524cbb96e7a63fc28a8ed4fbc80a1f55692f4b7a25211a0f");
}
await load("./cli.js").main();
