import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import writeFileAtomic from "write-file-atomic";
import { generateModule } from "./scripts/build/virtual-modules.js";

function emit(name, bytes) {
  const folder = new URL(".cache/", import.meta.url);
  const file = new URL(name, folder);
  mkdirSync(folder, { recursive: true });
  writeFileAtomic.sync(fileURLToPath(file), bytes);
  return `new URL(${JSON.stringify(file.href)})`;
}

export default defineConfig({
  plugins: [
    {
      name: "virtual-modules",
      resolveId: (id) => (id.startsWith("virtual:") ? `\0${id}` : undefined),
      load: (id) => (id.startsWith("\0virtual:") ? generateModule(id.slice(1), emit) : undefined),
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    exclude: process.env.CHROMIUM_PATH ? [] : ["test/app/dashboard/browser/**"],
    env: { XDG_CACHE_HOME: fileURLToPath(new URL(".cache", import.meta.url)) },
    // Loading the source anew for each file costs more than most files' tests. So a test undoes what it changes.
    isolate: false,
    unstubEnvs: true,
    // The server's tests mostly wait, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    // End-to-end tests start processes, which is slow on a busy two-core runner.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
