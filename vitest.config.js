import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import writeFileAtomic from "write-file-atomic";
import { generateModule } from "./scripts/build/virtual-modules.js";

function emit(name, bytes) {
  const folder = new URL(".cache/", import.meta.url);
  const file = new URL(name, folder);
  mkdirSync(folder, { recursive: true });
  writeFileAtomic.sync(fileURLToPath(file), bytes);
  return `new URL(${JSON.stringify(file.href)})`;
}

// Workers only grow, and a large one takes several times as long to start git. So the folders that do so most go first.
// The app's come next: its files are the longest, and would otherwise end the run with one core idle.
const FOLDERS_FIRST = ["hooks", "cli", "local", "app"].map(
  (name) => new URL(`test/${name}/`, import.meta.url),
);

function rankOf({ moduleId }) {
  const rank = FOLDERS_FIRST.findIndex((folder) => moduleId.startsWith(fileURLToPath(folder)));
  return rank === -1 ? FOLDERS_FIRST.length : rank;
}

class ByFolder extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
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
    sequence: { sequencer: ByFolder },
    // The server's tests mostly wait, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    // End-to-end tests start processes, which is slow on a busy two-core runner.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
