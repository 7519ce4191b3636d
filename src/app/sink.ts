import pLimit from "p-limit";
import type { AuditRecord } from "../engine/audit/record.js";
import type { Entry } from "../github/ports.js";
import type { Metrics } from "./metrics.js";
import type { Environment } from "./platform/environment.js";

const TIMEOUT_MILLISECONDS = 500;
const AT_ONCE = 8;
const MAX_WAITING = 1000;

const BREAKER_EVENTS = { closed: "breaker_closed", escalated: "breaker_escalated", open: "breaker_opened" };

/** Counts events, and posts them to the operator's URL. Nothing waits for a post, and none is repeated. */
export class Sink {
  readonly #environment: Pick<Environment, "SINK_URL" | "SINK_TOKEN">;
  readonly #metrics: Metrics;
  readonly #limit = pLimit(AT_ONCE);
  readonly #sending = new Set<Promise<void>>();

  constructor(environment: Pick<Environment, "SINK_URL" | "SINK_TOKEN">, metrics: Metrics) {
    this.#environment = environment;
    this.#metrics = metrics;
  }

  emit(event: string, data: object): void {
    const { SINK_URL } = this.#environment;
    this.#metrics.events.inc({ event });
    if (!SINK_URL) return;
    if (this.#sending.size >= MAX_WAITING) return this.#metrics.sinkFailures.inc();
    const body = JSON.stringify({ version: 1, event, time: new Date().toISOString(), data });
    const sending = this.#limit(() => this.#post(SINK_URL, body))
      .catch(() => this.#metrics.sinkFailures.inc())
      .finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
  }

  /** The events that a new entry in a ledger amounts to. */
  announce(repository: string, { pullRequest, actor, before, after }: Entry, records: AuditRecord[]): void {
    for (const record of records) {
      if (record.type !== "attempt") continue;
      this.emit(record.result === "accepted" ? "validation_success" : "validation_failure", record);
      const rules = [...record.rules, ...record.warnings];
      if (rules.includes("prompt-injection")) this.emit("prompt_injection_detected", record);
    }
    if (before.status === after.status) return;
    const { strikes, cause } = after;
    this.emit(BREAKER_EVENTS[after.status], {
      repository,
      pullRequest,
      actor,
      strikes: strikes.length,
      cause,
    });
  }

  async flush(): Promise<void> {
    await Promise.all(this.#sending);
  }

  async #post(url: string, body: string): Promise<void> {
    const { SINK_TOKEN } = this.#environment;
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        ...(SINK_TOKEN && { authorization: `Bearer ${SINK_TOKEN}` }),
      },
      body,
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The sink answered ${response.status}.`);
  }
}
