// Plays an agent into the breaker and a maintainer out of it, then leaves the dashboard up. PORT chooses its port.
import { randomBytes } from "node:crypto";
import { scenes } from "./demo/scenes.js";
import { onStage, SOURCE_FILES } from "./demo/stage.js";

const DASHBOARD_TOKEN = randomBytes(12).toString("hex");

await onStage({ DASHBOARD_TOKEN, PORT: process.env.PORT ?? "0" }, async (stage) => {
  const { github, app, server } = stage;
  const config = { ".github/handoff-gate.yml": "runner: app\nbreaker: { owners: [maria] }\n" };
  const repo = github.createRepo("acme/shop", { files: { ...SOURCE_FILES, ...config } });
  repo.grant("maria", "write");
  repo.grant("debug-operator", "read");
  app.install(repo);

  const play = scenes(stage, repo);
  await play.intoTheBreakerAndOut();
  console.log(
    `\nDashboard: ${server.url}/dashboard\nToken: ${DASHBOARD_TOKEN}\n\nOther agents are now at work…`,
  );
  await play.ordinaryDay();
  console.log("They have finished. Press Ctrl+C to stop.");
  await server.exited;
});
// Ctrl+C may have left a scene waiting for the server.
process.exit();
