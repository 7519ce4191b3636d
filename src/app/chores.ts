import { setTimeout } from "node:timers/promises";
import type { Probot } from "probot";
import { reasonOf } from "../core/words.js";
import { promptly } from "./platform/http.js";
import type { Queue } from "./queue/queue.js";
import { redeliverMissed } from "./redeliver.js";
import type { Services } from "./services.js";
import { DAY, expire } from "./store/retention.js";

const REDELIVERY_SECONDS = 300;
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

/**
 * Asks for missed webhooks every few minutes. After trouble it asks as soon as the database is back, and again
 * after pauses that double, since GitHub takes a moment to list a delivery.
 */
function redeliverer(services: Services, probot: Probot) {
  let since = Date.now() - REDELIVERY_WINDOW;
  let [dueAt, pause, failures] = [0, REDELIVERY_SECONDS, 0];
  return {
    hurry: (): void => {
      [dueAt, pause] = [0, 1];
    },
    askIfDue: async (): Promise<void> => {
      const start = Date.now();
      if (start < dueAt) return;
      await promptly(services.inbox.backlog());
      dueAt = start + pause * 1000;
      pause = Math.min(2 * pause, REDELIVERY_SECONDS);
      try {
        await redeliverMissed(probot, services, since);
        since = start - OVERLAP;
        failures = 0;
      } catch (error) {
        dueAt = Math.min(dueAt, Date.now() + 2 ** failures++ * 1000);
        throw error;
      }
    },
  };
}

/** Gives a function to call when a webhook could not be stored. */
export function startChores(
  services: Services,
  probot: Probot,
  queue: Queue,
  retentionDays: number,
): () => void {
  const { database, inbox } = services;
  const missed = redeliverer(services, probot);
  void repeat(services, "read the inbox", 1, async () => {
    const lanes = await promptly(inbox.dueLanes()).catch((error: unknown) => {
      // While the database is away, a proxy may turn webhooks back before they reach this server.
      missed.hurry();
      throw error;
    });
    await queue.wake(lanes);
  });
  void repeat(services, "delete old records", 3600, () => expire(database, retentionDays));
  void repeat(services, "ask for missed webhooks", 1, missed.askIfDue);
  return missed.hurry;
}
