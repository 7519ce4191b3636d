import { createHash } from "node:crypto";
import { rateHeaders } from "./access.js";
import type { LoggedRequest, Reply } from "./server.js";

/** Text is looked for in "METHOD /path", and in the route's name; a pattern is tested on the former. */
export type Matcher = string | RegExp | ((request: LoggedRequest) => boolean);
/** `after` applies the request first, so that only its reply is lost. No reply drops the connection. */
type Fault = { after: boolean; reply?: () => Reply };
type Hook = (request: LoggedRequest) => unknown;
type Rule = { matcher: Matcher; remaining: number; fault?: Fault; hook?: Hook };

export function matches(matcher: Matcher, request: LoggedRequest) {
  if (typeof matcher === "function") return matcher(request);
  const line = `${request.method} ${request.path}`;
  return typeof matcher === "string"
    ? line.includes(matcher) || request.route === matcher
    : matcher.test(line);
}

const failure = (status: number, message = "Injected failure", headers = {}): Reply => ({
  status,
  headers,
  body: { message },
});

export class Faults {
  #rules: Rule[] = [];
  #rewrites: { matcher: Matcher; change: (reply: Reply) => void }[] = [];
  #random?: () => Fault | undefined;

  fail(
    matcher: Matcher,
    { status = 500, times = 1, after = false, message = undefined as string | undefined } = {},
  ) {
    this.#rules.push({ matcher, remaining: times, fault: { after, reply: () => failure(status, message) } });
  }

  drop(matcher: Matcher, { times = 1, after = false } = {}) {
    this.#rules.push({ matcher, remaining: times, fault: { after } });
  }

  /** A primary limit names its reset time; a secondary one has `retry-after`, unless `seconds` is null. */
  rateLimit(
    matcher: Matcher,
    kind: "primary" | "secondary",
    { seconds = 1 as number | null, times = 1, status = 403 } = {},
  ) {
    const reply = () =>
      kind === "primary"
        ? failure(
            status,
            "API rate limit exceeded",
            rateHeaders(1000, 1000, Date.now() + (seconds ?? 0) * 1000),
          )
        : failure(
            status,
            "You have exceeded a secondary rate limit",
            seconds === null ? {} : { "retry-after": String(seconds) },
          );
    this.#rules.push({ matcher, remaining: times, fault: { after: false, reply } });
  }

  /** Fails that share of requests with a 500, 502, 503 or dropped connection, half of them after the write. */
  random(rate: number, seed = 1) {
    let draws = 0;
    this.#random = () => {
      const bytes = createHash("sha256").update(`${seed} ${draws++}`).digest();
      if (bytes.readUInt32BE(0) / 2 ** 32 >= rate) return undefined;
      const status = [500, 502, 503][bytes.readUInt8(4) % 4];
      return { after: bytes.readUInt8(5) % 2 === 0, reply: status ? () => failure(status) : undefined };
    };
  }

  /** Runs, and is awaited, before a matching request is answered. */
  before(matcher: Matcher, hook: Hook, { times = 1 } = {}) {
    this.#rules.push({ matcher, remaining: times, hook });
  }

  /** Changes every matching reply in place, as a server that leaves things out would. */
  rewrite(matcher: Matcher, change: (reply: Reply) => void) {
    this.#rewrites.push({ matcher, change });
  }

  rewritten(request: LoggedRequest, reply: Reply) {
    const due = this.#rewrites.filter(({ matcher }) => matches(matcher, request));
    const copy = due.length > 0 ? structuredClone(reply) : reply;
    for (const { change } of due) change(copy);
    return copy;
  }

  clear() {
    this.#rewrites = [];
    this.#rules = [];
    this.#random = undefined;
  }

  async apply(request: LoggedRequest) {
    const due = this.#rules.filter((rule) => rule.remaining > 0 && matches(rule.matcher, request));
    const failing = due.find((rule) => rule.fault);
    const used = due.filter((rule) => rule.hook || rule === failing);
    for (const rule of used) rule.remaining--;
    for (const rule of used) await rule.hook?.(request);
    return failing?.fault ?? this.#random?.();
  }
}
