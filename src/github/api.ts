import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { valueAt } from "../core/objects.js";
import { clip, reasonOf } from "../core/words.js";
import type { Client, Flow } from "./ports.js";

const CONCURRENCY = 8;
const PAGE_SIZE = 100;
const TRIES = 5;
const FIRST_PAUSE_SECONDS = 0.25;
const REQUEST_SECONDS = 30;
/** GitHub's advice for a secondary limit that names no time, and the longest that a run waits. */
const LIMIT_PAUSE_SECONDS = 60;

type Parameters = Record<string, unknown>;

export class ApiError extends Error {
  /** Undefined if there was no reply. */
  readonly status: number | undefined;
  /** Seconds until a rate limit lifts. */
  readonly retryAfter: number | undefined;

  constructor(route: string, cause: unknown) {
    const status = valueAt(cause, ["response", "status"]) as number | undefined;
    super(`${route} failed${status ? ` with ${status}` : ""}: ${clip(reasonOf(cause), 200)}`, { cause });
    this.status = status;
    this.retryAfter = status === 403 || status === 429 ? limitOf(cause, status) : undefined;
  }

  get isTransient(): boolean {
    return this.status === undefined || this.status >= 500 || this.retryAfter !== undefined;
  }
}

function limitOf(error: unknown, status: number): number | undefined {
  const header = (name: string) => Number(valueAt(error, ["response", "headers", name]) ?? Number.NaN);
  if (header("retry-after") >= 0) return header("retry-after");
  if (header("x-ratelimit-remaining") === 0 && header("x-ratelimit-reset") > 0) {
    return Math.max(1, Math.ceil(header("x-ratelimit-reset") - Date.now() / 1000));
  }
  return status === 429 || /rate limit/i.test(reasonOf(error)) ? LIMIT_PAUSE_SECONDS : undefined;
}

/** For `catch`: turns a lasting refusal with one of these statuses into a value. */
export const instead =
  <const T>(value: T, ...statuses: number[]) =>
  (error: unknown): T => {
    if (error instanceof ApiError && !error.isTransient && statuses.includes(error.status ?? 0)) return value;
    throw error;
  };

export const unless = (...statuses: number[]) => instead(undefined, ...statuses);

/** Whether a write was allowed. GitHub says 404 where it would rather not admit to a 403. */
export const permitted = (write: Promise<unknown>): Promise<boolean> =>
  write.then(() => true, instead(false, 403, 404));

/** One run's requests to one repository. A route without a leading slash is under `/repos/{owner}/{repo}`. */
export class Api {
  /** The last request that failed for a reason that may pass. */
  outage: ApiError | undefined;
  readonly #client: Client;
  readonly #repository: Flow["repository"];
  readonly sleep: (seconds: number) => Promise<void>;
  readonly #limit = pLimit(CONCURRENCY);
  #exhausted: ApiError | undefined;

  constructor({ client, repository, sleep }: Pick<Flow, "client" | "repository" | "sleep">) {
    this.#client = client;
    this.#repository = repository;
    this.sleep = sleep ?? ((seconds) => setTimeout(seconds * 1000));
  }

  /** For a request that does no harm if it lands twice. */
  send<T>(route: string, parameters: Parameters = {}): Promise<T> {
    return this.#limit(() => this.persist(() => this.sendOnce<T>(route, parameters)));
  }

  /** For a reply of megabytes. Octokit's parser, which keeps big integers whole, takes several times the memory. */
  readLarge<T>(route: string, parameters: Parameters): Promise<T> {
    return this.#limit(
      async () => (await this.persist(() => this.#request(route, parameters, json))).data as T,
    );
  }

  /** For a file that the caller can do without, so it is asked for once. */
  download(route: string, parameters: Parameters): Promise<ReadableStream> {
    return this.#limit(
      async () => (await this.#request(route, parameters, (body) => body)).data as ReadableStream,
    );
  }

  async sendOnce<T>(route: string, parameters: Parameters): Promise<T> {
    return (await this.#request(route, parameters)).data as T;
  }

  async #request(
    route: string,
    parameters: Parameters,
    readBody?: (body: ReadableStream) => unknown,
  ): ReturnType<Client["request"]> {
    // Requests made while a limit stands can get an integration banned.
    if (this.#exhausted) throw this.#exhausted;
    const [method, path = ""] = route.split(" ");
    const signal = AbortSignal.timeout(REQUEST_SECONDS * 1000);
    const options = { ...parameters, request: { signal, parseSuccessResponseBody: !readBody } };
    try {
      const reply = await (path.startsWith("/")
        ? this.#client.request(route, options)
        : this.#client.request(`${method} /repos/{owner}/{repo}/${path}`, {
            ...this.#repository,
            ...options,
          }));
      return readBody && reply.data instanceof ReadableStream
        ? { ...reply, data: await readBody(reply.data) }
        : reply;
    } catch (cause) {
      throw new ApiError(route, cause);
    }
  }

  /** Repeats a task through outages and short rate limits. */
  async persist<T>(task: (isRepeat: boolean) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await task(tries > 1);
      } catch (error) {
        if (!(error instanceof ApiError) || !error.isTransient) throw error;
        const pause = error.retryAfter ?? FIRST_PAUSE_SECONDS * 2 ** (tries - 1);
        if (tries === TRIES || pause > LIMIT_PAUSE_SECONDS || this.#exhausted) {
          if (error.retryAfter !== undefined) this.#exhausted = error;
          this.outage = error;
          throw error;
        }
        await this.sleep(pause);
      }
    }
  }

  async list<T>(route: string, parameters: Parameters = {}): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; ; page++) {
      const { data, headers } = await this.#limit(() =>
        this.persist(() => this.#request(route, { ...parameters, per_page: PAGE_SIZE, page })),
      );
      const batch = data as T[];
      items.push(...batch);
      // A server may send shorter pages than were asked for, and a proxy may drop the header.
      if (!(headers?.link?.includes('rel="next"') ?? batch.length === PAGE_SIZE)) return items;
    }
  }
}
