import { expect, onTestFinished, test, vi } from "vitest";
import { createProbot } from "../../src/app/github.js";
import { readEnvironment } from "../../src/app/platform/environment.js";
import { redeliverMissed } from "../../src/app/redeliver.js";
import { startGitHub } from "../support/fake-github/index.js";

test("a list of deliveries that never comes is given up on", async () => {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const probot = await createProbot(readEnvironment({ ...github.createApp().env, LOG_LEVEL: "error" }));
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(deadline.signal);
  onTestFinished(() => timeout.mockRestore());
  github.faults.before("/app/hook/deliveries", () => new Promise(() => deadline.abort()));
  await expect(redeliverMissed(probot, {}, 0)).rejects.toThrow("aborted");
});
