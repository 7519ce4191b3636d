import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { valueAt } from "../../core/objects.js";
import { smallDigest } from "../../local/small-digest.js";
import { appendLines, DAY_MS, parseLine } from "../../local/storage.js";
import type { Entry, Happening } from "./entries.js";

const VERSION = 1;
const IDLE_DAYS = 14;

function readEntries(file: string): Entry[] {
  try {
    return readFileSync(file, "utf8")
      .split("\n")
      .filter(Boolean)
      .map(parseLine)
      .filter((entry): entry is Entry => valueAt(entry, ["version"]) === VERSION);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

/**
 * What the hooks have seen of one conversation. Calls run in parallel and can be killed, so there is
 * no lock: each appends its line, and then works out its answer from the lines up to its own.
 */
export class ConversationLog {
  /** The file's name, without its extension. */
  readonly name: string;
  readonly #folder: string;
  readonly #file: string;
  readonly #channel: string;

  constructor(storage: string, conversation: string, channel: string) {
    this.name = Buffer.from(smallDigest(conversation)).toString("hex");
    this.#folder = join(storage, "conversations");
    this.#file = join(this.#folder, `${this.name}.jsonl`);
    this.#channel = channel;
  }

  read(): Entry[] {
    return readEntries(this.#file);
  }

  /** The entries of the other conversations that have been active since a time. */
  readOthers(since: number): Entry[] {
    return this.#files()
      .filter(({ file, changedAt }) => file !== this.#file && file.endsWith(".jsonl") && changedAt >= since)
      .flatMap(({ file }) => readEntries(file));
  }

  /** Resolves to every entry up to and including the new one. */
  async add(happening: Happening): Promise<Entry[]> {
    const id = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    // A line that a crash left unfinished swallows the next one, so that is written again.
    for (let tries = 0; tries < 2; tries++) {
      const entry: Entry = { version: VERSION, id, at: Date.now(), channel: this.#channel, ...happening };
      await appendLines(this.#file, [entry]);
      const entries = this.read();
      const index = entries.findIndex((each) => each.id === id);
      if (index === 0) this.#prune();
      if (index >= 0) return entries.slice(0, index + 1);
    }
    throw new Error(`${this.#file} does not keep what is written to it.`);
  }

  #files(): { file: string; changedAt: number }[] {
    return readdirSync(this.#folder).flatMap((name) => {
      const file = join(this.#folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats?.isFile() ? { file, changedAt: stats.mtimeMs } : [];
    });
  }

  #prune(): void {
    for (const { file, changedAt } of this.#files())
      if (changedAt < Date.now() - IDLE_DAYS * DAY_MS) rmSync(file, { force: true });
  }
}
