import { reasonOf } from "../core/words.js";
import { perform } from "./perform.js";
import { checkDelivery, type Lane } from "./queue/tasks.js";
import type { Services } from "./services.js";
import type { Letter } from "./store/inbox.js";

/** With pauses that double from a second to an hour, this is about a day. */
const MAX_TRIES = 36;
const MAX_PAUSE_SECONDS = 3600;
/** About half a minute. The branch may also have been pushed back, so the wait must end. */
const TRIES_FOR_A_NEW_HEAD = 5;

/** A run reads the pull request as it is now, so one answers a whole row of events that only say it changed. */
function nextRun(letters: Letter[]): Letter[] {
  const end = letters.findIndex(({ task }) => task.type !== "pull");
  return letters.splice(0, end === -1 ? letters.length : Math.max(end, 1));
}

/** The commits that these pushes replaced, which GitHub's API may still give as the head. */
const replacedHeads = (run: Letter[]): string[] =>
  run.flatMap(
    ({ task, tries }) => (task.type === "pull" && tries < TRIES_FOR_A_NEW_HEAD && task.before) || [],
  );

async function recover(services: Services, lane: Lane, run: Letter[], error: unknown): Promise<void> {
  const { github, inbox, log, metrics } = services;
  // A new webhook gets its own tries, however often those before it have failed.
  const { delivery, tries } = run.at(-1) as Letter;
  const details = { delivery, lane: lane.name, tries: tries + 1, reason: reasonOf(error) };
  // An event can arrive after the one that said the app was uninstalled.
  if (await github.isUninstalled(lane.installation).catch(() => false))
    return services.forget(lane.installation);
  if (tries + 1 >= MAX_TRIES) {
    metrics.jobs.inc({ result: "abandoned" });
    log.error(details, "Gave up on a webhook. Push again, or re-run the check.");
    return inbox.abandon(run);
  }
  metrics.jobs.inc({ result: "retried" });
  log.warn(details, "A job failed, and will be tried again");
  await inbox.countFailure(run);
  await inbox.postpone(lane, Date.now() + Math.min(2 ** tries, MAX_PAUSE_SECONDS) * 1000);
}

/** Answers a lane's waiting webhooks in order, and stops at the first that fails. */
export async function drain(services: Services, lane: Lane): Promise<void> {
  const { github, inbox, metrics, stopping } = services;
  const letters = await inbox.due(lane);
  while (!stopping.aborted) {
    const run = nextRun(letters);
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last) return;
    const limitedUntil = github.limitedUntil(lane.installation);
    if (limitedUntil > Date.now() && "repository" in first.task) return inbox.postpone(lane, limitedUntil);
    const echoes: string[] = [];
    const onCheck = (id: number) => void echoes.push(checkDelivery(id));
    try {
      // The last has the repository's present name.
      const letter = { ...last, receivedAt: first.receivedAt };
      await perform(services, letter, { replacedHeads: replacedHeads(run), onCheck });
    } catch (error) {
      await recover(services, lane, run, error);
      return inbox.forestall(last, echoes);
    }
    await inbox.forestall(last, echoes);
    await inbox.finish(run);
    metrics.jobs.inc({ result: "done" });
    for (const { receivedAt } of run) metrics.answers.observe((Date.now() - receivedAt) / 1000);
  }
}
