import { randomUUID } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { TestRun } from "../analysis/test-output/run.js";
import { digest } from "../core/digest.js";
import { valueAt } from "../core/objects.js";
import { appendLines, DAY_MS, parseLine } from "./storage.js";

const VERSION = 1;
const MAX_RUNS = 200;
const MAX_DAYS = 14;

export interface NotedRun {
  version: typeof VERSION;
  /** Milliseconds since 1970. */
  at: number;
  /** Digests of the work tree's path and of the conversation's id. */
  tree: string;
  conversation: string;
  /** A subagent's id, or "" for the main agent. */
  agent: string;
  run: TestRun;
}

/**
 * The latest test runs in a repository and its worktrees. Each has a file of its own, so that hooks
 * that run side by side can add and drop runs without a lock.
 */
export class RunLog {
  readonly tree: string;
  readonly #folder: string;

  constructor(storage: string, root: string) {
    this.#folder = join(storage, "runs");
    this.tree = digest(root);
  }

  async add(run: TestRun, conversation: string, agent: string): Promise<void> {
    const noted: NotedRun = { version: VERSION, at: Date.now(), tree: this.tree, conversation, agent, run };
    await appendLines(join(this.#folder, `${noted.at}-${randomUUID()}.json`), [noted]);
    const names = await this.#names();
    const isOld = (name: string, index: number) =>
      index < names.length - MAX_RUNS || Number.parseInt(name, 10) < noted.at - MAX_DAYS * DAY_MS;
    await Promise.all(names.filter(isOld).map((name) => rm(join(this.#folder, name), { force: true })));
  }

  /** Oldest first. `isFull` means that older runs may have been dropped. */
  async read(): Promise<{ runs: NotedRun[]; isFull: boolean }> {
    const names = await this.#names();
    // Another hook may have dropped a file since it was listed.
    const texts = await Promise.all(
      names.map((name) => readFile(join(this.#folder, name), "utf8").catch(() => "")),
    );
    const runs = texts
      .map(parseLine)
      .filter((noted): noted is NotedRun => valueAt(noted, ["version"]) === VERSION);
    return { runs, isFull: names.length >= MAX_RUNS };
  }

  async #names(): Promise<string[]> {
    const names = await readdir(this.#folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return [];
      throw error;
    });
    return names.toSorted((a, b) => (a < b ? -1 : 1));
  }
}
