import { randomUUID } from "node:crypto";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../../core/digest.js";
import { valueAt } from "../../core/objects.js";
import { appendLines, DAY_MS, parseLine } from "../../local/storage.js";
import type { Entry, Happening } from "./entries.js";

const VERSION = 1;
const IDLE_DAYS = 14;

/**
 * What the hooks have seen of one conversation. Calls run in parallel and can be killed, so there is
 * no lock: each appends its line, and then works out its answer from the lines up to its own.
 */
export class ConversationLog {
  readonly #folder: string;
  readonly #file: string;
  readonly #channel: string;

  constructor(storage: string, conversation: string, channel: string) {
    this.#folder = join(storage, "conversations");
    this.#file = join(this.#folder, `${Buffer.from(digest(conversation)).toString("hex")}.jsonl`);
    this.#channel = channel;
  }

  async read(): Promise<Entry[]> {
    const text = await readFile(this.#file, "utf8").catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return "";
      throw error;
    });
    return text
      .split("\n")
      .map(parseLine)
      .filter((entry): entry is Entry => valueAt(entry, ["version"]) === VERSION);
  }

  /** Resolves to every entry up to and including the new one. */
  async add(happening: Happening): Promise<Entry[]> {
    const id = randomUUID();
    // A line that a crash left unfinished swallows the next one, so that is written again.
    for (let tries = 0; tries < 2; tries++) {
      const entry: Entry = { version: VERSION, id, at: Date.now(), channel: this.#channel, ...happening };
      await appendLines(this.#file, [entry]);
      const entries = await this.read();
      const index = entries.findIndex((each) => each.id === id);
      if (index === 0) await this.#prune();
      if (index >= 0) return entries.slice(0, index + 1);
    }
    throw new Error(`${this.#file} does not keep what is written to it.`);
  }

  async #prune(): Promise<void> {
    for (const name of await readdir(this.#folder)) {
      const file = join(this.#folder, name);
      const stats = await stat(file).catch(() => undefined);
      if (stats?.isFile() && stats.mtimeMs < Date.now() - IDLE_DAYS * DAY_MS) await rm(file, { force: true });
    }
  }
}
