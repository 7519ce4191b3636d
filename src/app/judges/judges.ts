import { MessageChannel, Worker } from "node:worker_threads";
import pLimit, { type LimitFunction } from "p-limit";
import { mapValues, remember } from "../../core/objects.js";
import { couldNotCheck } from "../../core/verdict.js";
import { count, reasonOf } from "../../core/words.js";
import type { ChangeRequest, Judgement } from "../../engine/gate/request.js";
import type { Environment } from "../platform/environment.js";
import { Lender } from "./bridge.js";
import type { Answer, Assignment, Crossing, FromWorker } from "./protocol.js";

const WORKERS = 3;
/** Fewer than all, so that one installation's slow documents never hold up another's. */
const WORKERS_PER_INSTALLATION = 2;
const WATCH_MILLISECONDS = 250;

class PastLimit extends Error {}

/** Runs the gate in worker threads, so that no document can stall the server or use up its memory. */
export class Judges {
  readonly #seconds: number;
  readonly #megabytes: number;
  readonly #idle = new Set<Worker>();
  readonly #limit = pLimit(WORKERS);
  readonly #shares = new Map<number, LimitFunction>();

  constructor({ JUDGE_SECONDS, JUDGE_MEMORY_MB }: Pick<Environment, "JUDGE_SECONDS" | "JUDGE_MEMORY_MB">) {
    this.#seconds = JUDGE_SECONDS;
    this.#megabytes = JUDGE_MEMORY_MB;
    // Starting a worker holds up the main thread, so it is done before there are webhooks to answer.
    while (this.#idle.size < WORKERS) this.#idle.add(this.#start());
  }

  judge(installation: number, request: ChangeRequest): Promise<Judgement> {
    const share = remember(this.#shares, installation, () => pLimit(WORKERS_PER_INSTALLATION));
    return share(() => this.#limit(() => this.#judge(request)));
  }

  async #judge(request: ChangeRequest): Promise<Judgement> {
    try {
      return await this.#run(request);
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      // Trying again would end the same way, so this is a verdict. The config still says how it is shown.
      const { settings } = await this.#run({ ...request, changes: [], texts: [] });
      const reason = `${error.message} Shorten them, or spread them over several pull requests. If the server was only busy, run the check again.`;
      return { verdict: { ...couldNotCheck(reason), mode: settings.mode }, settings };
    }
  }

  #take(): Worker {
    const [idle] = this.#idle;
    return idle && this.#idle.delete(idle) ? idle : this.#start();
  }

  #start(): Worker {
    // The name is that of the bundle's entry point for worker.ts.
    const worker = new Worker(new URL("./judge-worker.js", import.meta.url), {
      env: {},
      resourceLimits: { maxOldGenerationSizeMb: this.#megabytes, maxYoungGenerationSizeMb: 8 },
    });
    worker.unref();
    return worker.on("error", () => this.#idle.delete(worker));
  }

  async #run({ timer: _timer, ...changes }: ChangeRequest): Promise<Judgement> {
    const worker = this.#take();
    const { port1: port, port2 } = new MessageChannel();
    const lender = new Lender();
    const request = mapValues<unknown, Crossing>(changes, (value) => lender.lend(value));
    const start = worker.performance.eventLoopUtilization();
    let watch: NodeJS.Timeout | undefined;
    let onError: (error: NodeJS.ErrnoException) => void = () => {};
    try {
      const judgement = await new Promise<Judgement>((resolve, reject) => {
        const exceed = (what: string) =>
          reject(new PastLimit(`The documents need more than this server's ${what}.`));
        onError = (error) =>
          error.code === "ERR_WORKER_OUT_OF_MEMORY"
            ? exceed(`${this.#megabytes} MB of memory`)
            : reject(error);
        worker.on("error", onError);
        // The time that it waits for GitHub does not count. The time that it waits for a processor does.
        watch = setInterval(() => {
          const { active } = worker.performance.eventLoopUtilization();
          if (active - start.active > this.#seconds * 1000) exceed(count(this.#seconds, "second"));
        }, WATCH_MILLISECONDS);
        const reply = (message: Answer) => port.postMessage(message);
        port.on("message", (message: FromWorker) => {
          if ("judgement" in message) return resolve(message.judgement);
          lender.answer(message.question).then(
            (value) => reply({ id: message.id, value }),
            (error: unknown) => reply({ id: message.id, failure: reasonOf(error) }),
          );
        });
        worker.postMessage({ request, channel: port2 } satisfies Assignment, [port2]);
      });
      this.#idle.add(worker);
      return judgement;
    } catch (error) {
      await worker.terminate();
      throw error;
    } finally {
      clearInterval(watch);
      worker.off("error", onError);
      port.close();
    }
  }
}
