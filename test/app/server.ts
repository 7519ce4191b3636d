import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MILLISECONDS = 100_000;

/** Waits for a condition. The tests, the demo and the load benchmark share this file, so it does without vitest. */
export async function until(condition, describe = () => String(condition), patience = PATIENCE_MILLISECONDS) {
  const start = Date.now();
  while (!(await condition())) {
    if (Date.now() - start > patience) throw new Error(`Gave up waiting for ${describe()}`);
    await setTimeout(Math.min(250, 25 + (Date.now() - start) / 20));
  }
}

/** Starts `serve` on loopback, with these variables and none of the caller's. */
export async function startServer(cli, variables) {
  const env = { PORT: "0", ...variables, HOST: "127.0.0.1" };
  const child = spawn(process.execPath, [cli, "serve"], { env, stdio: ["ignore", "pipe", "pipe"] });
  const log = [];
  const exited = once(child, "close").then(([code]) => code);
  const url = await new Promise<string>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        log.push(line);
        const [, address] = /Listening on (http:[^"\s]+)/.exec(line) ?? [];
        if (address) resolve(address);
      });
    }
    void exited.then((code) => reject(new Error(`serve exited with ${code}: ${log.join("\n")}`)));
  });
  const get = (path) => fetch(url + path, { headers: { authorization: `Bearer ${env.DASHBOARD_TOKEN}` } });
  const server = {
    url,
    webhookUrl: `${url}/api/github/webhooks`,
    pid: child.pid,
    log,
    exited,
    get,
    /** Resolves to the exit code. */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    /** The value of a series, such as `handoff_gate_jobs_total{result="done"}`. */
    async metric(name) {
      const response = await get("/metrics");
      if (!response.ok) throw new Error(`/metrics gave ${response.status}`);
      const lines = (await response.text()).split("\n");
      return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
    },
    /** Waits until every acknowledged webhook is answered. */
    idle: (patience = PATIENCE_MILLISECONDS) =>
      until(
        async () => (await server.metric("handoff_gate_backlog")) === 0,
        () => `an empty inbox:\n${log.slice(-10).join("\n")}`,
        patience,
      ),
    async audit() {
      const lines = (await (await get("/dashboard/audit.jsonl")).text()).split("\n");
      return lines.filter(Boolean).map((line) => JSON.parse(line));
    },
  };
  return server;
}
