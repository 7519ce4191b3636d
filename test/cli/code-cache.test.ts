import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/cli.js";

function setUp() {
  const [project, caches] = [temporaryFolder({ "HANDOFF.md": "See src/gone.ts:1." }), temporaryFolder()];
  const run = (env) => project.run(["check"], { env: { XDG_CACHE_HOME: caches.root, ...env }, bundle: true });
  const cacheFile = () =>
    join(caches.root, "handoff-gate", readdirSync(join(caches.root, "handoff-gate"))[0]);
  return { project, caches, run, cacheFile };
}

test("the first run keeps its bytecode, and the second uses it as it is", async () => {
  const { run, cacheFile } = setUp();
  const first = await run();
  const written = statSync(cacheFile()).mtimeMs;
  expect(first).toMatchObject({ code: 1, stderr: "" });
  expect(await run()).toEqual(first);
  expect(statSync(cacheFile()).mtimeMs).toBe(written);
});

function withChecksum(body) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([body, checksum]);
}

test.each([
  ["cut short", (bytes) => bytes.subarray(0, 1000)],
  ["zeroed in the middle", (bytes) => bytes.fill(0, bytes.length >> 1, (bytes.length >> 1) + 4096)],
  ["from another build", (bytes) => withChecksum(serialize({ ...deserialize(bytes), build: "other" }))],
])("a cache that is %s is replaced", async (_, damage) => {
  const { run, cacheFile } = setUp();
  const first = await run();
  const { build } = deserialize(readFileSync(cacheFile()));
  const damaged = damage(readFileSync(cacheFile()));
  writeFileSync(cacheFile(), damaged);
  expect(await run()).toEqual(first);
  expect(readFileSync(cacheFile()).equals(damaged)).toBe(false);
  expect(deserialize(readFileSync(cacheFile())).build).toBe(build);
});

test("it runs the same with the cache switched off, or with nowhere to keep it", async () => {
  const { project, caches, run } = setUp();
  const off = await run({ NODE_DISABLE_COMPILE_CACHE: "1" });
  expect(off.code).toBe(1);
  expect(readdirSync(caches.root)).toEqual([]);
  expect(await run({ XDG_CACHE_HOME: join(project.root, "HANDOFF.md") })).toEqual(off);
});
