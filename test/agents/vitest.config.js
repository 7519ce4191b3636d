import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/agents/*.play.ts"], testTimeout: 400_000, maxWorkers: 1 },
});
