import { setTimeout } from "node:timers/promises";
import type { Probot } from "probot";
import { reasonOf } from "../core/words.js";
import type { Queue } from "./queue/queue.js";
import { redeliverMissed } from "./redeliver.js";
import type { Services } from "./services.js";
import { DAY, expire } from "./store/retention.js";

const REDELIVERY_WINDOW = 3 * DAY;
/** A delivery is listed only once it has ended, and GitHub's clock is not ours. */
const OVERLAP = 2 * 60 * 1000;

/** Runs a chore now and then every so many seconds, or sooner after a failure, until the server stops. */
async function repeat(
  { log, stopping }: Services,
  name: string,
  seconds: number,
  chore: () => Promise<void>,
) {
  for (let failures = 0; !stopping.aborted; ) {
    try {
      await chore();
      failures = 0;
    } catch (error) {
      failures++;
      if (!stopping.aborted) log.warn({ reason: reasonOf(error) }, `Could not ${name}`);
    }
    const pause = failures > 0 ? Math.min(seconds, 2 ** (failures - 1)) : seconds;
    await setTimeout(pause * 1000, undefined, { signal: stopping }).catch(() => {});
  }
}

export function startChores(services: Services, probot: Probot, queue: Queue, retentionDays: number): void {
  const { database, inbox } = services;
  let since = Date.now() - REDELIVERY_WINDOW;
  void repeat(services, "read the inbox", 1, async () => queue.wake(await inbox.dueLanes()));
  void repeat(services, "delete old records", 3600, () => expire(database, retentionDays));
  void repeat(services, "ask for missed webhooks", 300, async () => {
    const start = Date.now();
    await redeliverMissed(probot, services, since);
    since = start - OVERLAP;
  });
}
