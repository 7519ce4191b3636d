// Sends signed webhooks from a thread of its own, so that the times hold none of the fake GitHub's work.
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { parentPort, workerData } from "node:worker_threads";
import pLimit from "p-limit";

const { url, secret, senders } = workerData;

/** @param {string} body */
async function deliver(body) {
  const headers = {
    "content-type": "application/json",
    "x-github-event": "pull_request",
    "x-github-delivery": randomUUID(),
    "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
  };
  const start = performance.now();
  const [response] = await once(request(url, { method: "POST", headers }).end(body), "response");
  await once(response.resume(), "end");
  return { status: response.statusCode, milliseconds: performance.now() - start };
}

parentPort?.on("message", (/** @type {string[]} */ bodies) => {
  void pLimit(senders)
    .map(bodies, deliver)
    .then((deliveries) => parentPort?.postMessage(deliveries));
});
