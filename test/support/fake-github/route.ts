import type { z } from "zod";
import type { App } from "./app.js";
import type { Repo } from "./repo.js";
import type { Scope, Token, World } from "./world.js";

type Context = {
  world: World;
  url: URL;
  query: Record<string, string | undefined>;
  param: (name: string) => string;
  body: unknown;
  /** The reply's headers. */
  headers: Record<string, string>;
};
export type RepoContext = Context & { repo: Repo; token: Token };
/** Any one of a route's needs lets a token in. */
export type Need = `${Scope}:${"read" | "write"}`;

/** `name` is the method and path as GitHub's documentation writes them. */
export type Route = { name: string; status?: number } & (
  | { needs: Need[]; handle: (context: RepoContext) => unknown }
  | { needs: "token"; handle: (context: Context & { token: Token }) => unknown }
  | { needs: "jwt"; handle: (context: Context & { app: App }) => unknown }
);

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function refuse(status: number, message: string): never {
  throw new Refusal(status, message);
}

export const found = <Value>(value: Value | undefined) => value ?? refuse(404, "Not Found");

export function repoRoute(
  name: string,
  needs: Need[],
  handle: (context: RepoContext) => unknown,
  status?: number,
): Route {
  return { name: name.replace(" ", " /repos/{owner}/{repo}"), needs, handle, status };
}

export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown) {
  const { data, error } = schema.safeParse(body);
  const problems = error?.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  return problems ? refuse(422, `Validation Failed: ${problems.join("; ")}`) : (data as Body);
}

export const pageSize = ({ query }: Context) => Math.min(Number(query.per_page) || 30, 100);

export function link({ url }: Context, rel: string, key: string, value: string | number) {
  const target = new URL(url);
  target.searchParams.set(key, String(value));
  return `<${target.href}>; rel="${rel}"`;
}

export function paginate<Item>(context: Context, items: Item[]) {
  const size = pageSize(context);
  const page = Number(context.query.page) || 1;
  const last = Math.ceil(items.length / size);
  const pages = {
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  };
  const links = Object.entries(pages).map(([rel, number]) => link(context, rel, "page", number));
  if (links.length > 0) context.headers.link = links.join(", ");
  return items.slice((page - 1) * size, page * size);
}
