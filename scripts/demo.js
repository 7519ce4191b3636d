// Plays an agent into the breaker and a maintainer out of it, then leaves the dashboard up. PORT chooses its port.
import { randomBytes } from "node:crypto";
import { play } from "./demo/play.js";
import { onStage } from "./demo/stage.js";

const DASHBOARD_TOKEN = randomBytes(12).toString("hex");

await onStage({ DASHBOARD_TOKEN, PORT: process.env.PORT ?? "0" }, async (stage) => {
  await play(stage);
  console.log(`
Dashboard: ${stage.server.url}/dashboard
Token: ${DASHBOARD_TOKEN}

Or sign in with the fake GitHub: as maria to see every repository, or as rita to see one.
Press Ctrl+C to stop.`);
  await stage.server.exited;
});
// Ctrl+C may have left a scene waiting for the server.
process.exit();
