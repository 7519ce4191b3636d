import type { IncomingMessage } from "node:http";
import type { Probot } from "probot";
import { ZodError } from "zod";
import { valueAt } from "../core/objects.js";
import type { Metrics } from "./metrics.js";
import { Refusal, type Route, readBody } from "./platform/http.js";
import { isSubscribed } from "./subscriptions.js";

/** The events that the app takes are far smaller, though GitHub sends others of up to 25 MB. */
const MAX_BODY_BYTES = 5 * 1024 * 1024;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The body is not JSON. Set the webhook's content type to application/json.");
  }
}

async function receive(probot: Probot, request: IncomingMessage): Promise<void> {
  const header = (name: string) => String(request.headers[name] ?? "");
  const [id, name, signature] = [
    header("x-github-delivery"),
    header("x-github-event"),
    header("x-hub-signature-256"),
  ];
  if (!signature) throw new Refusal(401, "The request is not signed. Give the app a webhook secret.");
  if (!name || !/^[\w-]{1,100}$/.test(id))
    throw new Refusal(400, "X-GitHub-Event and X-GitHub-Delivery are required.");
  const body = await readBody(request, MAX_BODY_BYTES);
  if (!body || !(await probot.webhooks.verify(body, signature))) {
    throw new Refusal(401, "The signature does not match WEBHOOK_SECRET.");
  }
  const payload = parseJson(body);
  if (!isSubscribed(name, valueAt(payload, ["action"]))) return;
  await probot.receive({ id, name, payload } as Parameters<Probot["receive"]>[0]).catch((error: unknown) => {
    const [cause] = error instanceof AggregateError ? error.errors : [error];
    const isMalformed = cause instanceof ZodError || cause instanceof TypeError;
    throw isMalformed ? new Refusal(400, "The payload lacks a field that this event has.") : cause;
  });
}

/** Answers 200 only once whatever must be done is stored. */
export const webhookRoute =
  (probot: Probot, metrics: Metrics): Route =>
  async (request) => {
    const finish = metrics.webhooks.startTimer();
    try {
      await receive(probot, request);
    } catch (error) {
      finish({ result: error instanceof Refusal ? "refused" : "failed" });
      throw error;
    }
    finish({ result: "acknowledged" });
    return { body: "ok\n" };
  };
