// Preloaded into a measured process, to report its peak resident memory in kilobytes.
const { readFileSync, writeSync } = require("node:fs");

/** On Linux, `maxRSS` is never less than the parent's size when it started this process. */
const peak = () =>
  process.platform === "linux"
    ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]
    : process.resourceUsage().maxRSS;

if (require("node:worker_threads").isMainThread) process.on("exit", () => writeSync(3, String(peak())));
