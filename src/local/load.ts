import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { isMainThread } from "node:worker_threads";

/** Other work on this share of the processors can slow a thread that never waits, through shared cores and caches. */
const BUSY_SHARE = 0.25;
const SLOWDOWN_UNDER_LOAD = 2;
/** Reading the machine's counters is too slow to do for every file. */
const SAMPLE_SECONDS = 1;
const LINUX_THREAD_CLOCK = "/proc/thread-self/schedstat";

export const wallSeconds = (): number => performance.now() / 1000;

const secondsOf = ({ user, system }: NodeJS.CpuUsage) => (user + system) / 1e6;
const processSeconds = () => secondsOf(process.cpuUsage());
const linuxThreadSeconds = () => Number.parseInt(readFileSync(LINUX_THREAD_CLOCK, "latin1"), 10) / 1e9;

function findThreadClock(): (() => number) | undefined {
  // Node has this from 22.19.
  const { threadCpuUsage } = process as { threadCpuUsage?: typeof process.cpuUsage };
  if (threadCpuUsage) return () => secondsOf(threadCpuUsage());
  return existsSync(LINUX_THREAD_CLOCK) && linuxThreadSeconds() > 0 ? linuxThreadSeconds : undefined;
}

const threadClock = findThreadClock();

/** This thread's computing time where the system tells it, and otherwise the whole process's. */
export const computedSeconds = threadClock ?? processSeconds;

/** A main thread's helpers, such as the garbage collector, are its own work. A worker's neighbours are load. */
export const ownSeconds = isMainThread ? processSeconds : computedSeconds;

function sample() {
  const processors = cpus();
  const busy = processors.reduce(
    (sum, { times }) => sum + times.user + times.nice + times.sys + times.irq,
    0,
  );
  return { at: wallSeconds(), others: busy / 1000 - ownSeconds(), processors: processors.length };
}

let latest: ReturnType<typeof sample> | undefined;

const recentSample = () =>
  latest && wallSeconds() - latest.at < SAMPLE_SECONDS ? latest : (latest = sample());

export function watchLoad(): () => number {
  const start = recentSample();
  return () => {
    // A worker with no clock of its own is charged for its neighbours, and nothing bounds that.
    if (!threadClock && !isMainThread) return Number.POSITIVE_INFINITY;
    const end = (latest = sample());
    const isBusy = end.others - start.others > BUSY_SHARE * end.processors * (end.at - start.at);
    return isBusy ? SLOWDOWN_UNDER_LOAD : 1;
  };
}
