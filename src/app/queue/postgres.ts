import { PgBoss } from "pg-boss";
import { type Drain, GRACE_SECONDS, LANES_AT_ONCE, LANES_PER_INSTALLATION, type Queue } from "./queue.js";
import type { Lane } from "./tasks.js";

const QUEUE = "lanes";
/** A dead replica's lanes are free again after about this long. It is the least that pg-boss allows. */
const HEARTBEAT_SECONDS = 10;

/** For replicas. `stately` allows each lane one running job and one waiting. */
export async function postgresQueue(
  connectionString: string,
  drain: Drain,
  onError: (error: Error) => void,
): Promise<Queue> {
  // pg-boss hands this on to its pool. Without it, a connection that never answers would hold a worker for good.
  const patience = { query_timeout: 30_000 };
  const boss = new PgBoss({
    ...patience,
    connectionString,
    max: 4,
    schedule: false,
    superviseIntervalSeconds: 2,
    monitorIntervalSeconds: 2,
    maintenanceIntervalSeconds: 600,
  });
  await boss.on("error", onError).start();
  // The inbox does the retrying, so a job is no more than a turn at a lane.
  await boss.createQueue(QUEUE, {
    policy: "stately",
    retryLimit: 0,
    heartbeatSeconds: HEARTBEAT_SECONDS,
    expireInSeconds: 4 * 60 * 60,
    deleteAfterSeconds: 60,
  });
  // Workers are started one by one, since only so can each be told not to wait for its next poll.
  const idle = new Set<string>();
  const options = { groupConcurrency: LANES_PER_INSTALLATION, pollingIntervalSeconds: 1 };
  for (let started = 0; started < LANES_AT_ONCE; started++) {
    const worker: string = await boss.work<Lane>(QUEUE, options, async (jobs) => {
      idle.delete(worker);
      for (const { data } of jobs) await drain(data);
      idle.add(worker);
      boss.notifyWorker(worker);
    });
    idle.add(worker);
  }
  return {
    async wake(lanes) {
      if (lanes.length === 0) return;
      const jobs = lanes.map((data) => ({
        data,
        singletonKey: data.name,
        group: { id: String(data.installation) },
      }));
      await boss.insert(QUEUE, jobs);
      for (const worker of [...idle].slice(0, lanes.length)) boss.notifyWorker(worker);
    },
    stop: () => boss.stop({ graceful: true, timeout: GRACE_SECONDS * 1000 }),
  };
}
