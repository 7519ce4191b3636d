import type { Script } from "node:vm";

/*
 * Compiling is a third of a short run, so V8's bytecode is kept from one run to the next.
 * Node's own `enableCompileCache` does this from 22.1 on, and can replace this file once 20 is dropped.
 */

// Each is loaded when first used, since an idle hook needs none.
const builtIn = process.getBuiltinModule.bind(process);
const CHECKSUM_BYTES = 4;

interface Stored {
  build: string;
  bytecode: Map<string, Buffer>;
}

/** V8 trusts bytecode, and crashes on any that is damaged, so the file ends with a checksum. */
function checksumOf(bytes: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(builtIn("node:zlib").crc32(bytes));
  return checksum;
}

function readCache(file: string, build: string): Stored {
  try {
    const bytes = builtIn("node:fs").readFileSync(file);
    const body = bytes.subarray(0, -CHECKSUM_BYTES);
    if (checksumOf(body).equals(bytes.subarray(-CHECKSUM_BYTES))) {
      const stored = builtIn("node:v8").deserialize(body) as Stored;
      if (stored.build === build) return stored;
    }
  } catch {
    // An absent or damaged cache costs only time.
  }
  return { build, bytecode: new Map() };
}

function writeCache(file: string, stored: Stored): void {
  const { mkdirSync, renameSync, writeFileSync } = builtIn("node:fs");
  try {
    const body = builtIn("node:v8").serialize(stored);
    mkdirSync(builtIn("node:path").dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.${process.pid}`, Buffer.concat([body, checksumOf(body)]));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // So does a home folder that cannot be written.
  }
}

/** The bytecode of one build's chunks. What is new is written when the process exits. */
export class CodeCache {
  readonly #stored: Stored;
  readonly #compiled = new Map<string, Script>();

  constructor(file: string, build: string) {
    this.#stored = readCache(file, build);
    // By the exit, a script also holds the functions that were compiled when first called.
    process.on("exit", () => {
      for (const [id, script] of this.#compiled) this.#stored.bytecode.set(id, script.createCachedData());
      if (this.#compiled.size > 0) writeCache(file, this.#stored);
    });
  }

  bytecodeOf(id: string): Buffer | undefined {
    return this.#stored.bytecode.get(id);
  }

  keep(id: string, script: Script): void {
    this.#compiled.set(id, script);
  }
}
