import { defineConfig } from "vitest/config";
import { generateModule } from "./scripts/build/virtual-modules.js";

export default defineConfig({
  plugins: [
    {
      name: "virtual-modules",
      resolveId: (id) => (id.startsWith("virtual:") ? `\0${id}` : undefined),
      load: (id) => (id.startsWith("\0virtual:") ? generateModule(id.slice(1)) : undefined),
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    // End-to-end tests start processes, which is slow on a busy two-core runner.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
