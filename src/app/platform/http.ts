import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

export interface Reply {
  status?: number;
  type?: string;
  headers?: Record<string, string | string[]>;
  body?: string | AsyncIterable<string>;
}

export type Route = (request: IncomingMessage, url: URL) => Promise<Reply> | Reply;
/** By method and path, such as `GET /healthz`. `GET /dashboard/*` takes every other path under that one. */
export type Routes = Record<string, Route>;

/** An error whose message is fit to send. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Callers expect an answer within 3 seconds, even if it is that there is none. */
const DATABASE_MILLISECONDS = 2500;

/** Rejects if the database keeps a request waiting. The work itself goes on. */
export function promptly<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The database does not answer.")), DATABASE_MILLISECONDS);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

export async function readBody(request: IncomingMessage, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  const check = (bytes: number) => {
    if (bytes > maxBytes) throw new Refusal(413, `The body is over ${maxBytes} bytes.`);
  };
  check(Number(request.headers["content-length"]));
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    check((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

async function replyTo(request: IncomingMessage, routes: Routes): Promise<Reply> {
  const url = URL.parse(request.url ?? "", "http://host");
  const method = request.method === "HEAD" ? "GET" : request.method;
  const name = `${method} ${url?.pathname.replace(/\/$/, "")}`;
  const route = url && (routes[name] ?? routes[name.replace(/^(\w+ \/[^/]+\/).+/, "$1*")]);
  if (!route) throw new Refusal(404, "Not found.");
  return route(request, url);
}

async function send(
  response: ServerResponse,
  { status = 200, type = "text/plain", headers, body = "" }: Reply,
) {
  response.writeHead(status, {
    "content-type": `${type}; charset=utf-8`,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    ...headers,
  });
  if (typeof body === "string") response.end(body);
  else await pipeline(Readable.from(body, { highWaterMark: 1 }), response);
}

/** Probot's own server reads bodies of any size, sends errors' messages, and says 202 to work that may yet fail. */
export function httpServer(routes: Routes, onError: (error: unknown) => void): Server {
  const explain = (error: unknown): Reply => {
    if (error instanceof Refusal) return { status: error.status, body: `${error.message}\n` };
    onError(error);
    return { status: 503, body: "The server cannot do this now.\n" };
  };
  const timeouts = { requestTimeout: 30_000, headersTimeout: 10_000, connectionsCheckingInterval: 5000 };
  return createServer(timeouts, (request, response) => {
    replyTo(request, routes)
      .catch(explain)
      .then((reply) => send(response, reply))
      .catch(onError);
  });
}
