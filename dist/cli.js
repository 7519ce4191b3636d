#!/usr/bin/env node

// src/cli/chunk-loader.ts
var { readFileSync } = process.getBuiltinModule("node:fs");
var { createRequire } = process.getBuiltinModule("node:module");
var paths = process.getBuiltinModule("node:path");
var { Script } = process.getBuiltinModule("node:vm");
function chunkLoader(folder, cacheNow) {
  const modules = /* @__PURE__ */ new Map();
  return function require2(id) {
    if (!id.startsWith("./")) return process.getBuiltinModule(id) ?? createRequire(folder)(id);
    const loaded = modules.get(id);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    modules.set(id, module);
    const filename = paths.join(folder, id);
    const source = `(function (exports, require, module, __filename) {${readFileSync(filename, "utf8")}
})`;
    const cache2 = cacheNow();
    const script = new Script(source, { filename, cachedData: cache2?.bytecodeOf(id) });
    if (script.cachedDataRejected !== false) cache2?.keep(id, script);
    script.runInThisContext()(module.exports, require2, module, filename);
    return module.exports;
  };
}

// src/cli/code-cache.ts
var builtIn = process.getBuiltinModule.bind(process);
var CHECKSUM_BYTES = 4;
function checksumOf(bytes) {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(builtIn("node:zlib").crc32(bytes));
  return checksum;
}
function readCache(file, build) {
  try {
    const bytes = builtIn("node:fs").readFileSync(file);
    const body = bytes.subarray(0, -CHECKSUM_BYTES);
    if (checksumOf(body).equals(bytes.subarray(-CHECKSUM_BYTES))) {
      const stored = builtIn("node:v8").deserialize(body);
      if (stored.build === build) return stored;
    }
  } catch {
  }
  return { build, bytecode: /* @__PURE__ */ new Map() };
}
function writeCache(file, stored) {
  const { mkdirSync, renameSync, writeFileSync } = builtIn("node:fs");
  try {
    const body = builtIn("node:v8").serialize(stored);
    mkdirSync(builtIn("node:path").dirname(file), { recursive: true, mode: 448 });
    writeFileSync(`${file}.${process.pid}`, Buffer.concat([body, checksumOf(body)]));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
  }
}
var CodeCache = class {
  #stored;
  #compiled = /* @__PURE__ */ new Map();
  constructor(file, build) {
    this.#stored = readCache(file, build);
    process.on("exit", () => {
      for (const [id, script] of this.#compiled) this.#stored.bytecode.set(id, script.createCachedData());
      if (this.#compiled.size > 0) writeCache(file, this.#stored);
    });
  }
  bytecodeOf(id) {
    return this.#stored.bytecode.get(id);
  }
  keep(id, script) {
    this.#compiled.set(id, script);
  }
};

// src/cli/launch.ts
var { createRequire: createRequire2 } = process.getBuiltinModule("node:module");
var paths2 = process.getBuiltinModule("node:path");
var { XDG_CACHE_HOME, HOME = "", LOCALAPPDATA, NODE_DISABLE_COMPILE_CACHE } = process.env;
var caches = XDG_CACHE_HOME || LOCALAPPDATA || paths2.join(HOME, ".cache");
var chunks = paths2.join(import.meta.dirname, "chunks/");
var [command, ...args] = process.argv.slice(2);
var FLAGS_FOR_SHORT_RUNS = [
  // Spreading a collection out only adds to a run that nobody interacts with.
  "--no-incremental-marking",
  // Inlining takes the optimiser longer than it saves, even on a thousand reports.
  "--no-turbo-inlining"
];
var FLAGS_FOR_LONG_LOGS = "--heap-growing-percent=30 --semi-space-growth-factor=1";
function tuneEngine() {
  for (const name of ["child_process", "crypto", "fs/promises", "os", "zlib"]) process.getBuiltinModule(name);
  process.getBuiltinModule("node:v8").setFlagsFromString(FLAGS_FOR_SHORT_RUNS.join(" "));
}
var cache;
function openCache() {
  if (!paths2.isAbsolute(caches) || NODE_DISABLE_COMPILE_CACHE) return;
  tuneEngine();
  cache = new CodeCache(
    paths2.join(caches, "handoff-gate", `${command}-${process.version}-${process.arch}`),
    "3f08c7b44f7b3741e8322d3ae62eb82b7451b93fb998b9572504a9a73bd86df3"
  );
}
var load = command === "check" || command === "hook" ? chunkLoader(chunks, () => cache) : createRequire2(chunks);
if (command === "check") openCache();
if (command === "stats") process.getBuiltinModule("node:v8").setFlagsFromString(FLAGS_FOR_LONG_LOGS);
var isAnswered = command === "hook" && await load("./hook-entry.js").answerPlainCall(args, openCache);
if (!isAnswered) await load("./cli.js").main();
