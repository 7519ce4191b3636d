import { addPast, backdate, ownerOf, rewriteHistory } from "./history.js";
import { install, scenes } from "./scenes.js";

/** @type {import("./history.js").Past["agents"]} */
const AGENTS = {
  backend: [0.03, 0.03],
  frontend: [0.45, 0.05],
  qa: [0.02, 0],
  research: [0.1, 0.4],
  devops: [0.2, 0.15],
};

/**
 * Fills the dashboard. maria may write to all three repositories, and rita may read one.
 * @param {import("./stage.js").Stage} stage
 */
export async function play(stage) {
  const repos = ["acme/shop", "acme/payments", "acme/warehouse"].map((name) => install(stage, name));
  const [shop] = repos;
  shop.grant("rita", "read");
  const scene = scenes(stage);
  const settled = await scene.intoTheBreakerAndOut(shop);
  console.log("\nOther agents are now at work…");
  const models = await scene.ordinaryWork(shop);
  const { stuck, halted, escalated, unlucky } = await scene.trouble(repos);
  const hours = new Map([
    [settled, 100],
    [stuck, 76],
    [halted, 27],
    [escalated, 4],
    [unlucky, 2],
  ]);
  const repositories = repos.map((repo) => ownerOf(stage, repo));
  const { url } = stage.server;
  await rewriteHistory(
    stage,
    async (database) => {
      for (const [pull, ago] of hours) await backdate(database, pull, ago);
      await addPast(database, { models, repositories, agents: AGENTS, pulls: 2000, days: 42 });
    },
    { PORT: new URL(url).port, ...stage.app.signInAt(url) },
  );
}
