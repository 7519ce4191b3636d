import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { countBreakers } from "./store/breakers.js";
import type { Inbox } from "./store/inbox.js";
import type { Database } from "./store/schema.js";

export type Metrics = ReturnType<typeof createMetrics>;

/** Anyone can read these, so every label's values are the app's own words. A rule's id may be a user's. */
export function createMetrics(database: Database, inbox: Inbox) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const about = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
    name: `handoff_gate_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  return {
    registry,
    webhooks: new Histogram({
      ...about("webhook_seconds", "Time to acknowledge or refuse a webhook.", "result"),
      buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 10],
    }),
    answers: new Histogram({
      ...about("answer_seconds", "Time from a webhook's arrival to its published result."),
      buckets: [0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600],
    }),
    jobs: new Counter(about("jobs_total", "Jobs that were done, retried or abandoned.", "result")),
    events: new Counter(about("events_total", "Validations, breaker changes and rate limits.", "event")),
    sinkFailures: new Counter(about("sink_failures_total", "Events that the sink did not take.")),
    peakMemory: new Gauge({
      ...about("peak_memory_bytes", "The most that the process has held, with its workers."),
      collect() {
        this.set(process.resourceUsage().maxRSS * 1024);
      },
    }),
    backlog: new Gauge({
      ...about("backlog", "Webhooks that wait for an answer, over all replicas."),
      async collect() {
        this.set(await inbox.backlog());
      },
    }),
    breakers: new Gauge({
      ...about("breakers", "Open pull requests that are escalated or blocked, over all replicas.", "status"),
      async collect() {
        for (const [status, total] of Object.entries(await countBreakers(database)))
          this.set({ status }, total);
      },
    }),
  };
}
